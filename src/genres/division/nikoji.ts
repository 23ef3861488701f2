import * as p from "../../vocabulary.js";
import { text } from "./nikoji.text.js";

const clues = p.filled(p.letters);
const areas = p.areas({ whole: [p.count(clues), 1] });
const letter = p.clueIn(p.letters);

const pieces = p.where(p.finished(areas), p.count(clues), 1);
const copies = p.sharing(pieces, letter);

export const nikoji = p.defineGenre({
  id: "nikoji",
  text,
  layout: [p.letters, p.borders],
  rules: {
    bkNoNum: p.every(areas, p.count(clues), p.atLeast(1)),
    bkDifferentShape: p.allMatch(copies, p.shape),
    bkDifferentOrientation: p.allMatch(copies, p.shapeAsPlaced),
    bkDifferentPosition: p.allMatch(p.whereAlike(copies, p.width, p.height), p.positionOf(clues)),
    bkDifferentLetters: p.distinct(p.firstOfEach(pieces, letter), p.shape),
    bkNumGe2: p.every(areas, p.count(clues), p.atMost(1)),
    bdDeadEnd: p.noDanglingWall(),
  },
});
