import * as p from "../../vocabulary.js";
import { text } from "./cbblock.text.js";

const seams = p.edgePlane("seams", "seams", "clue", 1);
const seamsAndWalls: p.Layer = {
  ...p.borders,
  file: p.choice([p.implied(seams, 1), p.table(p.borders, "2 1 -2 3")], p.table(p.borders, { 0: 0, "-1": 2 })),
  url: p.urlPacked(seams, { places: p.INNER_EDGES, values: [1, 0] }),
};

const seamless = p.linksWith(seams, 0);
const tileCount = p.parts(p.regionsOf(p.allCells, seamless));

// Fewer than four tiles cannot make two blocks.
const blocks = p.areas({ whole: [tileCount, p.atMost(3)], neverParted: seamless });

export const cbblock = p.defineGenre({
  id: "cbblock",
  text,
  layout: [seamsAndWalls],
  gestures: p.drawsWalls({ given: (scene, edge) => !scene.plane(seams).at(edge) }),
  rules: {
    bkSubLt2: p.every(blocks, tileCount, p.atLeast(2)),
    bkRect: p.every(blocks, p.gaps, p.otherThan(0)),
    bsSameShape: p.allDiffer(p.touching(p.reaching(blocks, tileCount, 2)), p.shape),
    bkSubGt2: p.every(blocks, tileCount, p.atMost(2)),
    bdDeadEnd: p.noDanglingWall(),
    xWallOffSeam: p.noLinks(p.both(p.drawnAcross(p.borders), seamless)),
  },
});
