import * as p from "../../vocabulary.js";
import { withBlankZeros } from "./blank-zeros.js";
import { text } from "./bosanowa.text.js";
import { values } from "./latin.js";
import { withGuesses } from "./unveiled.js";

const holes = p.plane({ ...p.holes, look: { glyphs: { 1: [{ shape: "fill", tone: "grey", char: "■" }] } } });
const white = p.not(p.filled(holes));
const given = p.choice("0", p.table(holes, ".", 1), p.signedToken(p.numbers));

/** A file has "0" where a number is still to be written, and "." where none is. */
const entries = p.entries(p.numbers, undefined, holes);
const entryGrid = p.tokens(p.choice(".", "0", p.decimal(entries)));
const entryFile = withBlankZeros(
  entryGrid,
  (scene, cell) => !scene.plane(holes).at(cell) && scene.plane(p.numbers).at(cell) === p.Clue.none,
);

const noteLook: p.Look = { glyphs: { "*": [{ shape: "text", size: 0.3, upright: true }] } };
const differenceNotes = p.plane({ name: "differences", role: "note", on: "edges", storage: "ints", look: noteLook });

/** The sum of a cell's differences from its white neighbours. Where one has no number in the end, it lacks that. */
function differences(source: p.Fact<p.Values>): p.Measure {
  return (places, scene) => {
    const [cells, numbers] = [places.cells(), scene.get(source)];
    const own = numbers.atCells(cells);
    let [sum, isOpen] = [own.and(0), own.and(0)];
    for (const way of p.DIRECTIONS) {
      const next = cells.step(way);
      const [other, isWhite] = [numbers.atCells(next), scene.get(white).at(next)];
      const [low, high] = [own.min(other), own.max(other)];
      sum = sum.plus(high.minus(low).and(low.above(-1).and(isWhite)));
      isOpen = isOpen.or(low.below(0).and(isWhite));
    }
    if (!scene.unfinished) return { ...p.exact(sum, isOpen.equals(0)), isCount: true };
    return { least: sum, most: isOpen.choose(2 ** 30, sum), applies: own.above(-1), isCount: true };
  };
}

const addsUp = (source: p.Fact<p.Values>): p.Rule =>
  p.every(p.both(white, p.filled(source)), differences(source), p.value(source));

/** A question mark takes a number too. */
const anyNumber: p.Choices = (scene, cell, usual) =>
  p.numbersUpTo(999)(scene, cell, p.questionMarks(scene).has(cell) ? [1] : usual);

export const bosanowa = p.defineGenre({
  id: "bosanowa",
  aliases: ["bossanova"],
  urlOnlyFlags: "ht",
  urlMargin: holes,
  text,
  layout: [
    { file: given, url: p.inTurn(p.urlPacked(holes), p.numbers.url) },
    { ...entries, file: entryFile },
    { file: p.choice(".", p.decimal(differenceNotes)) },
  ],
  gestures: null,
  choices: { entries: anyNumber },
  rules: {
    nmSumOfDiff: addsUp(values),
    ceNoNum: p.coveredBy(white, p.filled(values)),
    xNumberRange: p.noZero(p.numbers, entries),
    xClueChanged: p.entriesKeep(p.numbers),
    xNumberOnBlock: p.noneOf(p.filled(values), p.filled(holes)),
    xHiddenSum: p.whenAny(p.questionMarks, addsUp(withGuesses(entries))),
    xHiddenBlank: p.coveredBy(p.both(p.questionMarks, white), p.filled(entries)),
  },
});
