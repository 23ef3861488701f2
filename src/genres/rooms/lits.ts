import * as p from "../../vocabulary.js";
import { text } from "./lits.text.js";

/** With the flag "d", an old URL names each cell's room with one character. Cells past its end form a room. */
const url: p.UrlSection = {
  ...p.walls.url,
  read(input) {
    if (!input.flags.includes("d")) return p.walls.url.read(input);
    const { scene } = input;
    const names: string[] = [];
    for (let cell = 0; cell < scene.cols * scene.rows; cell++) {
      names.push(input.peek() && input.take());
      for (const direction of [p.Direction.up, p.Direction.left]) {
        const other = p.neighbourOf(scene, cell, direction);
        if (other >= 0 && names[other] !== names[cell]) scene.plane(p.walls).set(p.edgeOf(scene, cell, direction), 1);
      }
    }
  },
};

const pieces = p.regionsOf(p.shaded, p.unwalled);

export const lits = p.defineGenre({
  id: "lits",
  text,
  urlOnlyFlags: "cd",
  layout: [{ ...p.since(1, p.walls, p.roomGrid), url }, p.shading, p.pencilLines],
  rules: {
    cs2x2: p.no2x2(p.shaded),
    bkShadeGt4: p.every(p.rooms, p.count(p.shaded), p.atMost(4)),
    bkShadeDivide: p.every(p.rooms, p.parts(pieces), p.atMost(1)),
    bsSameShape: p.allDiffer(p.touching(p.reaching(pieces, p.size, 4)), p.shape),
    csDivide: p.connected(p.shaded),
    bkNoShade: p.every(p.rooms, p.count(p.shaded), p.atLeast(1)),
    bkShadeLt4: p.every(p.rooms, p.count(p.shaded), p.atLeast(4)),
  },
});
