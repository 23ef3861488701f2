// How the numbers in a room of Rail Pool compare with the lengths of the straight runs that meet it.
import * as p from "../../vocabulary.js";
import { lengthPlanes } from "./length-lists.js";
import { unforkedSteps } from "./visits.js";

export const rooms = /* @__PURE__ */ p.roomsAround(p.holes);

const runLengths = /* @__PURE__ */ [p.rowsOf, p.columnsOf].map((runsOf) =>
  p.ofRegion(runsOf(p.allCells, unforkedSteps), p.sum(p.size, -1)),
);

/** An amount in each row, and the room that it belongs to. */
type Owned = readonly [owners: p.Column, amounts: p.Column];

/** Counts for each room. A number or a length that it has twice counts once, and a run that may yet grow does not count. */
interface Comparison {
  readonly numbers: p.Column;
  readonly questionMarks: p.Column;
  readonly lengths: p.Column;
  /** The numbers that are among the lengths. */
  readonly shared: p.Column;
  /** On an unfinished board: whether it may yet get another length. */
  readonly isOpen?: p.Column;
}

const comparison = /* @__PURE__ */ p.formula((scene): Comparison => {
  const all = scene.get(rooms);
  const planes = lengthPlanes.map((plane) => scene.plane(plane));
  const clueCells = planes.map((plane) => plane.filled().list());
  const [clueRooms, clues] = p.stacked(...clueCells.map((cells, i) => [all.idsAt(cells), planes[i].atCells(cells)]));
  const cells = all.meeting(planes.map((plane) => plane.filled()).reduce((some, next) => some.or(next))).list();
  const homes = all.idsAt(cells);
  const runs = runLengths.map((length) => length(p.placesAt(cells), scene));
  const mayGrow = runs.map(({ least, most }) => least.differs(most));
  const finalRuns = runs.map(({ least }, i): Owned => [homes.or(least.equals(0)).or(mayGrow[i]), least]);

  // Clues come first, so a run whose first like is a clue has a listed length.
  const [owners, amounts] = p.stacked([clueRooms, clues], ...finalRuns);
  const firsts = owners.firstAlike(amounts, owners.above(-1));
  const rows = p.Column.indices(owners.length);
  const [isClue, isFirst] = [rows.below(clues.length), firsts.equals(rows)];
  const isRun = isClue.equals(0);
  const isMet = p.Column.indices(clues.length).and(0).put(firsts.or(isClue), isRun);
  const count = (truths: p.Column, ids = owners): p.Column => truths.and(1).grouped("sum", ids, all.length, 0);
  const shared = count(isMet, clueRooms);
  return {
    numbers: count(isFirst.and(isClue).and(amounts.above(-1))),
    questionMarks: count(clues.below(0), clueRooms),
    lengths: count(isFirst.and(isRun)).plus(shared),
    shared,
    isOpen: scene.unfinished ? count(mayGrow[0].or(mayGrow[1]), homes).above(0) : undefined,
  };
});

/** For `rooms`: an amount that only grows as lines are drawn. */
const growing =
  (amount: (counts: Comparison) => p.Column): p.Measure =>
  (_, scene) => {
    const counts = scene.get(comparison);
    const least = amount(counts);
    return { least, most: counts.isOpen?.choose(2 ** 30, least) ?? least, isCount: true };
  };

const given =
  (amount: (counts: Comparison) => p.Column): p.Measure =>
  (_, scene) =>
    p.exact(amount(scene.get(comparison)));

export const numberCount = /* @__PURE__ */ given(({ numbers }) => numbers);
export const questionMarkCount = /* @__PURE__ */ given(({ questionMarks }) => questionMarks);
export const lengthCount = /* @__PURE__ */ growing(({ lengths }) => lengths);
export const listedLengths = /* @__PURE__ */ growing(({ shared }) => shared);
export const unlistedLengths = /* @__PURE__ */ growing(({ lengths, shared }) => lengths.minus(shared));
