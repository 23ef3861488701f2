import * as p from "../../vocabulary.js";
import { dots, dottedSums } from "./dotted-sums.js";
import { noRepeatIn, variety, written } from "./latin.js";
import { highestNumber, writesUpTo } from "./number-range.js";
import { text } from "./slovak.text.js";
import { circlesAndCrosses, markedEntries, numberedFrom, pending, withPencil } from "./sparse.js";

const highest = highestNumber(3);
const entries = markedEntries(circlesAndCrosses, undefined, dottedSums);
const entered = p.formula((scene) => scene.plane(entries));
const numbered = numberedFrom(entries, 0, p.clues);
/** A circle may yet get its number but, as in pzprjs, one that is left over is an empty cell. */
const placed = p.formula((scene) => scene.get(scene.unfinished ? p.either(numbered, pending) : numbered));

/** The sum of the numbers on the white cells beside a cell. */
const sumBeside: p.Measure = (places, scene) => {
  const white = scene.get(p.except(placed, p.clues));
  const around = p.DIRECTIONS.map((way) => places.cells().step(way));
  const total = (term: (cells: p.Column) => p.Column): p.Column => p.Column.sum(around.map(term));
  const least = total((cells) => scene.plane(entries).atCells(cells).and(white.at(cells)));
  const more = (cells: p.Column): p.Column => white.undecided.at(cells).and(scene.plane(highest).single());
  const paint: p.Interval["paint"] = (brush) =>
    around.forEach((cells) => brush.points(white.at(cells).choose(cells, -1)));
  return { least, most: white.isExact ? least : least.plus(total(more)), isCount: true, paint };
};

/** pzprjs adds up only where no white neighbour is empty. */
const besideEmpty = p.withNeighbours(p.not(p.either(p.clues, p.soFar(p.positive(entries)))), 1, 4);
const addsUp = (isBesideEmpty: number): p.Rule =>
  p.everyClue(sumBeside, undefined, p.where(p.numbered, p.howMany(besideEmpty), isBesideEmpty));

const zeros = p.cellsWith(entries, 0);
const noZeroTwice = p.whenAny(zeros, p.distinctInLines(zeros, p.value(entries)));

export const slovak = p.defineGenre({
  id: "slovak",
  text,
  layout: [highest, dottedSums, withPencil(entries, { suffix: p.CANDIDATES })],
  gestures: writesUpTo(highest, entries),
  rules: {
    nmDupRow: p.allOf(
      ...[p.rowsOf, p.columnsOf].map((linesOf) => noRepeatIn(linesOf(p.allCells), entered)),
      noZeroTwice,
    ),
    nmCircleNe: p.every(p.filled(dots), p.neighbours(placed), p.value(dots)),
    nqAroundSumNe: addsUp(0),
    nmMissRow: p.everyLine(variety(entered, placed, highest), p.atLeast(p.boardValue(highest))),
    xNumberOnBlock: p.noneOf(written(entries), p.clues),
    xNumberRange: p.numbersWithin({ min: 1, max: p.boardValue(highest) }, entries),
    xSumBesideEmpty: addsUp(1),
  },
});
