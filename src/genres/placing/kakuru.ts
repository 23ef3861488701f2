import * as p from "../../vocabulary.js";
import { sumCells, whiteDigits, writesDigits } from "./black-sums.js";
import { noEqualTouching } from "./equal-neighbours.js";
import { text } from "./kakuru.text.js";
import { entries, positive } from "./latin.js";
import { eightAround, entered, repeatsAround, sumOf, white } from "./sums-nearby.js";

const circled = sumCells([
  { shape: "circle", tone: "paper", size: 0.84 },
  { shape: "text", tone: "ink", size: 0.5 },
]);

export const kakuru = p.defineGenre({
  id: "kakuru",
  text,
  layout: [circled, whiteDigits],
  gestures: writesDigits(),
  rules: {
    nmRange: p.numbersWithin({ min: 1, max: 9 }, entries),
    nqAroundDup: p.every(positive(p.numbers), repeatsAround, 0),
    nqAroundSumNe: p.everyClue(sumOf(eightAround, 9)),
    nmAround: noEqualTouching(entered, positive(entries)),
    ceNoNum: p.coveredBy(white, p.filled(entries)),
    xNumberOnBlock: p.noneOf(p.filled(entries), p.clues),
    xHiddenRepeat: p.whenAny(p.questionMarks, p.every(p.questionMarks, repeatsAround, 0)),
  },
});
