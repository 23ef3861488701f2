// What the genres share that have a tetromino in every room.
import * as p from "../../vocabulary.js";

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

export const tetrominoRooms = {
  urlOnlyFlags: "cd",
  layout: [{ ...p.wallsSince(1), url }, p.shading, p.pencilLines],
  gestures: p.firstGesture(p.crossesEdge(), p.shades()),
};

/** Each room's part of some cells is in one piece, and no two like tetrominoes touch. Another rule must forbid a fifth cell. */
export function unlikeTetrominoes(cells: p.Fact<p.Mask>): Record<"bkShadeDivide" | "bsSameShape", p.Rule> {
  const pieces = p.regionsOf(cells, p.unwalled);
  return {
    bkShadeDivide: p.every(p.rooms, p.parts(pieces), p.atMost(1)),
    bsSameShape: p.allDiffer(p.touching(p.reaching(pieces, p.size, 4)), p.shape),
  };
}
