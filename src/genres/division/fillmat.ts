import * as p from "../../vocabulary.js";
import { text } from "./fillmat.text.js";
import { noFourWalls } from "./rectangles.js";

// Two cells would make two mats of one size, side by side.
const mats = p.areas({ whole: [p.size, p.atMost(2)] });

export const fillmat = p.defineGenre({
  id: "fillmat",
  text,
  layout: [p.digitsIn(p.numbers), p.borders],
  rules: {
    bdCross: noFourWalls,
    bsSizeEq: p.allDiffer(p.touching(mats), p.size),
    bkLenGt4: p.allOf(p.allStrips(mats), p.every(mats, p.size, p.atMost(4))),
    bkNumGe2: p.atMostOneIn(mats, p.clues),
    bkSizeNe: p.every(mats, p.size, p.from(1, p.clue)),
    bdDeadEnd: p.noDanglingWall(),
    xNumberRange: p.noZero(p.numbers),
  },
});
