import * as p from "../../vocabulary.js";
import { entries, noRepeatIn, values } from "./latin.js";
import * as s from "./sparse.js";
import { text } from "./sukororoom.text.js";
import { togglingKeys, writesMarked } from "./typing.js";

const marked = s.markedEntries(s.circlesAndCrosses);
const beside = p.neighbours(s.occupied);
const count = p.count(s.occupied);

export const sukororoom = p.defineGenre({
  id: "sukororoom",
  text,
  layout: [p.walls, p.digitsIn(p.numbers), s.withPencil(marked)],
  gestures: writesMarked(marked, { highest: () => 4, corners: [], keys: togglingKeys }),
  rules: {
    brNoValidNum: p.someOf(s.known),
    bkDupNum: noRepeatIn(p.rooms, values),
    bkMixed: p.every(p.where(p.rooms, count, p.atLeast(1)), count, p.size),
    nmNumberNe: p.every(s.known, beside, p.value(values)),
    nmDivide: p.connected(s.occupied),
    ceSuspend: p.noneOf(s.pending),
    xNumberRange: p.numbersWithin({ min: 1, max: 4 }, p.numbers, entries),
    xClueChanged: s.cluesKept(),
    xHiddenNumber: p.whenAny(p.questionMarks, p.allOf(s.guessesAre(beside), noRepeatIn(p.rooms, s.unveiledBy(beside)))),
  },
});
