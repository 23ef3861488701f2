import * as p from "../../vocabulary.js";
import { noFourWalls, oneClueEach } from "./rectangles.js";
import { text } from "./usotatami.text.js";

const mats = p.areas({ whole: [p.count(p.clues), 1] });

export const usotatami = p.defineGenre({
  id: "usotatami",
  text,
  layout: [p.digitsOrHexIn(p.numberPlane("numbers")), p.borders],
  rules: {
    bdCross: noFourWalls,
    ...oneClueEach(mats, p.clues),
    bkSizeEq: p.every(mats, p.size, p.otherThan(p.clue)),
    bdDeadEnd: p.noDanglingWall(),
    bkWidthGt1: p.allStrips(mats),
  },
});
