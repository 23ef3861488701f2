import * as p from "../../vocabulary.js";
import { writesMarked } from "./typing.js";
import { text } from "./doppelblock.text.js";
import { noRepeatInLines, values } from "./latin.js";
import { entries, given, shaded, typing } from "./shaded-entries.js";
import { framedWithGiven, known, markedEmpty, numbersKept } from "./sparse.js";

const sums = p.outsideNumbers({ sides: 2 });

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
  gestures: writesMarked(entries, { ...typing, highest: ({ cols }) => cols - 2, leavesGrid: true }),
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
