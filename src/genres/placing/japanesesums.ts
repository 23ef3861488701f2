import * as p from "../../vocabulary.js";
import { text } from "./japanesesums.text.js";
import { noRepeatInLines, values } from "./latin.js";
import { sumsAsListed } from "./listed-sums.js";
import { highestNumber, writesUpTo } from "./number-range.js";
import { entries, given, shaded, typing } from "./shaded-entries.js";
import { framedWithGiven, known, markedEmpty, numbersKept } from "./sparse.js";

const highest = highestNumber(4);
const sums = p.outsideNumbers({ sides: 2, depth: "half", min: p.Clue.unknown });

export const japanesesums = p.defineGenre({
  id: "japanesesums",
  text,
  layout: [highest, framedWithGiven(sums, given, entries)],
  gestures: writesUpTo(highest, entries, { ...typing, sparesCandidates: false }),
  rules: {
    nmDupRow: noRepeatInLines(values),
    nmSumOrderRowNe: sumsAsListed(sums, values),
    ceNoNum: p.coveredBy(p.allCells, p.either(known, shaded)),
    xClueShaded: p.noneOf(markedEmpty, p.clues),
    xClueChanged: numbersKept,
    xNumberRange: p.numbersWithin({ min: 1, max: p.boardValue(highest) }, given, entries),
  },
});
