import * as p from "../../vocabulary.js";
import { copiesInCross, countInCross } from "./cross-counts.js";
import { entries, positive, values } from "./latin.js";
import { copiesAlongDrag } from "./number-drags.js";
import { text } from "./simplegako.text.js";
import { withGuesses } from "./unveiled.js";

const copies = copiesInCross(
  values,
  p.formula((scene) => scene.get(p.filled(values)).undecided),
);

const guessed = withGuesses(entries);
const unknown = p.formula((scene) => scene.get(guessed).between(p.Clue.unknown, p.Clue.none));
const guessedCopies = copiesInCross(guessed, unknown);

/** The cells whose number a question mark could share: those that have none yet, or too few copies. */
const partners = p.formula((scene) => {
  const cells = scene.get(positive(guessed)).list();
  const isShort = guessedCopies(p.placesAt(cells), scene).least.below(scene.get(guessed).atCells(cells));
  return scene.grid.maskOf(cells, isShort).or(scene.get(unknown));
});
const mustBeOne = p.where(p.both(p.questionMarks, unknown), countInCross(partners), 1);

const highest = ({ cols, rows }: p.Scene): number => cols + rows - 1;

export const simplegako = p.defineGenre({
  id: "simplegako",
  text,
  layout: [p.numbers, entries],
  gestures: p.firstGesture(copiesAlongDrag, p.writesNumbers({ clues: p.numbers, highest, onRelease: true })),
  rules: {
    nmCountGt: p.every(positive(values), copies, p.atMost(p.value(values))),
    nmCountLt: p.every(positive(values), copies, p.atLeast(p.value(values))),
    ceNoNum: p.coveredBy(p.allCells, p.filled(values)),
    xNumberRange: p.noZero(p.numbers, entries),
    xClueChanged: p.entriesKeep(p.numbers),
    xHiddenNumber: p.whenAny(
      p.questionMarks,
      p.allOf(
        p.every(positive(guessed), guessedCopies, p.value(guessed)),
        p.every(mustBeOne, countInCross(p.cellsWith(guessed, 1)), 0),
      ),
    ),
  },
});
