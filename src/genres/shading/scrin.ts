import * as p from "../../vocabulary.js";
import { blocks, ringRules } from "./corner-rings.js";
import { text } from "./scrin.text.js";

const rim = p.withNeighbours(p.allCells, 0, 3);
const enclosed = p.where(p.regionsOf(p.unshaded), p.count(rim), 0);

export const scrin = p.defineGenre({
  id: "scrin",
  text,
  layout: [p.circledNumbers, p.shading],
  gestures: p.shades({ bare: p.clues }),
  rules: {
    bkNumUnshade: p.coveredBy(p.clues, p.shaded),
    bkNumGe2: p.atMostOneIn(blocks, p.clues),
    bkSizeNe: p.every(blocks, p.size, p.from(1, p.clue)),
    bkNotRect: p.allRectangles(blocks),
    ...ringRules,
    rmRectUnshade: p.every(enclosed, p.gaps, p.atLeast(1)),
    xNoLoop: p.someOf(p.shaded),
    xNumberRange: p.noZero(p.numbers),
  },
});
