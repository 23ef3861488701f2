import * as p from "../../vocabulary.js";
import { noEqualAdjacent } from "./equal-neighbours.js";
import { values } from "./latin.js";
import * as s from "./sparse.js";
import { togglingKeys, writesMarked } from "./typing.js";
import { text } from "./view.text.js";

/** A 0 is a number here, so it is no blank in an answer. */
const marked = s.markedEntries({ ...s.circlesAndCrosses, symbols: { ...s.circlesAndCrosses.symbols, 0: 0 } });

const empty = p.not(s.occupied);

export const view = p.defineGenre({
  id: "view",
  text,
  layout: [p.numbers, s.withPencil(marked, { suffix: p.CANDIDATES })],
  gestures: writesMarked(marked, {
    lowest: 0,
    highest: ({ cols, rows }) => Math.min(cols + rows - 2, 999),
    keys: togglingKeys,
  }),
  rules: {
    brNoValidNum: p.someOf(s.known),
    nmAdjacent: noEqualAdjacent(values),
    nmSumViewNe: p.every(s.known, p.seenFrom(empty), p.value(values)),
    nmDivide: p.connected(s.occupied),
    ceSuspend: p.noneOf(s.pending),
    xClueChanged: s.cluesKept(),
    xHiddenNumber: p.whenAny(
      p.questionMarks,
      p.allOf(s.guessesAre(p.seenFrom(empty)), noEqualAdjacent(s.unveiledBy(p.seenFrom(empty)))),
    ),
  },
});
