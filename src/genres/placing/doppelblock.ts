import * as p from "../../vocabulary.js";
import { writesMarked } from "./typing.js";
import { text } from "./doppelblock.text.js";
import { noRepeatInLines, values } from "./latin.js";
import { DOT, framedWithGiven, known, markedEmpty, markedEntries, numbersKept } from "./sparse.js";

const sums = p.outsideNumbers({ sides: 2 });
const given = p.numberPlane("numbers", { min: p.Clue.none });
/** A cell without a number is shaded, and one whose number is yet to come has a dot. */
const entries = markedEntries({
  tokens: { "+": p.Clue.unknown, "-": p.Clue.empty },
  symbols: { "+": p.Clue.unknown, "#": p.Clue.empty },
  glyphs: { [p.Clue.unknown]: [DOT], [p.Clue.empty]: [{ shape: "fill", tone: "shade" }] },
});

const shaded = p.cellsWith(values, p.Clue.empty);

/** Above every cell and every clue. */
const HUGE = 2 ** 30;

/** The sum between the first two shaded cells of a row or a column. It takes them as final, as no third is allowed. */
const sumBetween: p.Measure = (places, scene) => {
  const lines = places.regions!;
  const blocks = scene.get(shaded).list();
  const earliest = (some: p.Column): p.Column => some.grouped("min", lines.idsAt(blocks), lines.length, HUGE);
  const first = earliest(blocks);
  const second = earliest(blocks.equals(first.at(lines.idsAt(blocks))).choose(HUGE, blocks));

  const cells = scene.grid.all.list();
  const [ids, numbers] = [lines.idsAt(cells), scene.get(values).atCells(cells)];
  const isBetween = cells.above(first.at(ids)).and(cells.below(second.at(ids)));
  const total = (terms: p.Column): p.Column => terms.and(isBetween).grouped("sum", ids, lines.length, 0);
  const [sum, applies] = [total(numbers.max(0)), second.below(HUGE)];
  if (!scene.unfinished) return { ...p.exact(sum, applies), isCount: true };
  const blanks = total(numbers.below(0).and(1));
  return { least: sum.plus(blanks), most: blanks.above(0).choose(HUGE, sum), applies, isCount: true };
};

export const doppelblock = p.defineGenre({
  id: "doppelblock",
  text,
  layout: [framedWithGiven(sums, given, entries)],
  gestures: writesMarked(entries, {
    highest: ({ cols }) => cols - 2,
    marks: [p.Clue.empty, p.Clue.unknown],
    leavesGrid: true,
    cornerless: (scene, cell) => scene.plane(entries).at(cell) === p.Clue.empty,
  }),
  rules: {
    nmDupRow: noRepeatInLines(values),
    ceTooManyBlocks: p.everyLine(p.count(shaded), p.atMost(2)),
    nmSum: p.every(p.filled(sums), p.ofLine(sumBetween), p.value(sums)),
    ceNoNum: p.coveredBy(p.allCells, p.either(known, shaded)),
    xClueShaded: p.noneOf(markedEmpty, p.clues),
    xClueChanged: numbersKept,
    xNumberRange: p.numbersWithin({ min: 1, max: p.sum(p.boardWidth, -2) }, given, entries),
    xTooFewBlocks: p.everyLine(p.count(shaded), p.atLeast(2)),
  },
});
