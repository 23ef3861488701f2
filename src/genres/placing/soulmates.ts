import * as p from "../../vocabulary.js";
import { dragsCrosses, writesMarked } from "./typing.js";
import { asFarAsTheySay, mateCount, matesAmong } from "./mates.js";
import { text } from "./soulmates.text.js";
import { dots, markedEntries, numberedFrom, numbersKept, withPencil } from "./sparse.js";
import { withGuesses } from "./unveiled.js";

const clues: p.Layer = {
  file: p.choice(".", p.table(p.holes, "#", 1), p.signedToken(p.numbers)),
  url: p.runs(p.choice(p.table(p.holes, "0", 1), p.anyHex(p.numbers)), {
    limit: "a URL has no place for 0, for a number above 1126351, nor for one on a black cell",
  }),
};
const entries = markedEntries({ ...dots, tokens: { "-": p.Clue.empty } }, undefined, p.holes);
const entered = numberedFrom(entries, 0, p.holeCells);
const empty = p.not(p.either(p.holeCells, p.either(p.clues, entered)));

function pairing(values: p.Fact<p.Values>): Record<string, p.Rule> {
  const numbered = p.numberedIn(values);
  const mates = matesAmong(values, numbered, empty);
  return {
    nmGt2: p.every(numbered, mateCount(mates), p.atMost(1)),
    nmLt2: p.every(numbered, mateCount(mates), p.atLeast(1)),
    nmDistNe: asFarAsTheySay(mates, p.holes),
  };
}

const onQuestionMarks = p.both(p.questionMarks, entered);
const unveiledPairing = p.allOf(...Object.values(pairing(withGuesses(entries))));

export const soulmates = p.defineGenre({
  id: "soulmates",
  text,
  layout: [clues, withPencil(entries, { suffix: p.CANDIDATES })],
  gestures: p.firstGesture(
    dragsCrosses(entries, { fromAny: true, blocks: p.holes }),
    writesMarked(entries, {
      highest: ({ cols, rows }) => cols * rows - 1,
      blocks: p.holes,
      onRelease: true,
      pencilled: p.Clue.unknown,
    }),
  ),
  rules: {
    ...pairing(p.cluesOrEntries(p.numbers)),
    xClueChanged: numbersKept,
    xNumberOnBlock: p.noneOf(p.either(p.clues, entered), p.holeCells),
    xHiddenMate: p.whenAny(onQuestionMarks, p.onceDecided(onQuestionMarks, unveiledPairing)),
  },
});
