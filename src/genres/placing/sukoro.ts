import * as p from "../../vocabulary.js";
import { togglingKeys, writesMarked } from "./typing.js";
import { noEqualAdjacent } from "./equal-neighbours.js";
import { entries, values } from "./latin.js";
import * as s from "./sparse.js";
import { text } from "./sukoro.text.js";

const marked = s.markedEntries(s.circlesAndCrosses);
const beside = p.neighbours(s.occupied);

export const sukoro = p.defineGenre({
  id: "sukoro",
  text,
  layout: [p.digitsIn(p.numbers), s.withPencil(marked)],
  gestures: writesMarked(marked, { highest: () => 4, corners: [], keys: togglingKeys }),
  rules: {
    brNoValidNum: p.someOf(s.known),
    nmAdjacent: noEqualAdjacent(values),
    nmNumberNe: p.every(s.known, beside, p.value(values)),
    nmDivide: p.connected(s.occupied),
    ceSuspend: p.noneOf(s.pending),
    xNumberRange: p.numbersWithin({ min: 1, max: 4 }, p.numbers, entries),
    xClueChanged: s.cluesKept(),
    xHiddenNumber: p.whenAny(p.questionMarks, p.allOf(s.guessesAre(beside), noEqualAdjacent(s.unveiledBy(beside)))),
  },
});
