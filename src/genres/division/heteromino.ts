import * as p from "../../vocabulary.js";
import { text } from "./heteromino.text.js";

const holes = p.layer(p.holes, { file: p.table(p.holes, ". *"), url: p.runs(p.table(p.holes, "7", 1), { skip: "a" }) });
const cells = p.not(p.filled(holes));
const pieces = p.areas({ cells, whole: [p.size, p.atMost(5)] });

export const heteromino = p.defineGenre({
  id: "heteromino",
  text,
  layout: [holes, p.division({ frame: true, holes })],
  rules: {
    bkSizeLt3: p.every(pieces, p.size, p.atLeast(3)),
    bkSameTouch: p.allDiffer(p.touching(p.reaching(pieces, p.size, 3)), p.shapeAsPlaced),
    bkSizeGt3: p.every(pieces, p.size, p.atMost(3)),
    bdDeadEnd: p.noDanglingWall(cells),
  },
});
