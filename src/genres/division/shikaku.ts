import * as p from "../../vocabulary.js";
import { text } from "./shikaku.text.js";

const areas = p.areas({ whole: [p.count(p.clues), 1] });

export const shikaku = p.defineGenre({
  id: "shikaku",
  text,
  layout: [p.circledNumbers, p.borders],
  rules: {
    bkNoNum: p.every(areas, p.count(p.clues), p.atLeast(1)),
    bkNumGe2: p.every(areas, p.count(p.clues), p.atMost(1)),
    bkNotRect: p.every(areas, p.gaps, 0),
    bkSizeNe: p.every(areas, p.size, p.from(1, p.clue)),
    bdDeadEnd: p.noDanglingWall(),
    xNumberRange: p.noneOf(p.cellsWith(p.numbers, 0)),
  },
});
