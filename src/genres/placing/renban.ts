import * as p from "../../vocabulary.js";
import { entries, noRepeatIn, values } from "./latin.js";
import { HIGHEST, differByWalls, hiddenNumbersFit, span } from "./renban-rules.js";
import { text } from "./renban.text.js";

export const renban = p.defineGenre({
  id: "renban",
  text,
  layout: [p.walls, p.numbers, entries],
  gestures: p.writesNumbers({ clues: p.numbers, highest: () => HIGHEST }),
  rules: {
    bkDupNum: noRepeatIn(p.rooms, values),
    bkNotSeqNum: p.every(p.rooms, span(values), p.size),
    cbDiffLenNe: differByWalls(values),
    ceNoNum: p.coveredBy(p.allCells, p.filled(values)),
    xNumberRange: p.noZero(p.numbers, entries),
    xClueChanged: p.entriesKeep(p.numbers),
    xHiddenNumber: p.whenAny(p.questionMarks, hiddenNumbersFit()),
  },
});
