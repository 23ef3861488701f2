import * as p from "../../vocabulary.js";
import { text } from "./nikoji.text.js";
import { oneClueEach } from "./rectangles.js";

const clues = p.filled(p.letters);
const areas = p.areas({ whole: [p.count(clues), 1] });
const { bkNoNum, bkNumGe2 } = oneClueEach(areas, clues);
const letter = p.clueIn(p.letters);

const pieces = p.where(p.finished(areas), p.count(clues), 1);
const copies = p.sharing(pieces, letter);

export const nikoji = p.defineGenre({
  id: "nikoji",
  text,
  layout: [p.letters, p.borders],
  rules: {
    bkNoNum,
    bkDifferentShape: p.allMatch(copies, p.shape),
    bkDifferentOrientation: p.allMatch(copies, p.shapeAsPlaced),
    bkDifferentPosition: p.allMatch(p.whereAlike(copies, p.width, p.height), p.positionOf(clues)),
    bkDifferentLetters: p.distinct(p.firstOfEach(pieces, letter), p.shape),
    bkNumGe2,
    bdDeadEnd: p.noDanglingWall(),
  },
});
