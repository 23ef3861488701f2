// Equal numbers that share a row or a column.
import * as p from "../../vocabulary.js";
import { couplesOf, type Couples } from "./couples.js";
import { entries, written } from "./latin.js";

export const placed = /* @__PURE__ */ written(entries);

/** For each number, about the group of its equals in one line. */
interface Groups {
  readonly size: p.Column;
  /** Folds a value of each member. */
  over(values: p.Column, fold: "min" | "max" | "sum"): p.Column;
}

function groupsAlong(axis: p.Measure, cells: p.Column, scene: p.Scene): Groups {
  const firsts = scene
    .plane(entries)
    .atCells(cells)
    .firstAlike(axis(p.placesAt(cells), scene).least);
  const over: Groups["over"] = (values, fold) =>
    values.grouped(fold, firsts, cells.length, fold === "min" ? scene.grid.area : 0).at(firsts);
  return { size: over(cells.and(0).plus(1), "sum"), over };
}

/**
 * Where a number has equals both ways, its row and its column are one tangle, and neither is a pair. A column tangles with
 * the first such row only: pzprjs judges the rows below on their own, and its first code depends on that.
 */
const twins = /* @__PURE__ */ p.formula((scene) => {
  const cells = scene.get(placed).list();
  const [row, column] = [p.row, p.column].map((axis) => groupsAlong(axis, cells, scene));
  const [inRow, inColumn] = [row.size.above(1), column.size.above(1)];
  const knot = column.over(inRow.and(inColumn).choose(cells, scene.grid.area), "min");
  const [rowTangles, columnTangles] = [
    row.over(knot.equals(cells).and(1), "max").above(0),
    knot.below(scene.grid.area),
  ];
  const followsRow = inRow.without(rowTangles);
  const ofGroup = (inOne: p.Column, inOther: p.Column): p.Column =>
    followsRow.choose(inOne, inRow.or(columnTangles).choose(0, inOther));
  return {
    cells,
    /** 0 in a tangle. */
    size: ofGroup(row.size, column.size),
    last: ofGroup(row.over(cells, "max"), column.over(cells, "max")).on(scene.grid),
    isTangled: rowTangles.or(columnTangles),
    isLeftOver: knot.below(cells).without(inRow),
  };
});

type Twins = ReturnType<typeof twins>;

const cellsWhere = (test: (found: Twins) => p.Column): p.Fact<p.Mask> =>
  p.formula((scene) => scene.grid.maskOf(scene.get(twins).cells, test(scene.get(twins))));

export const couples: p.Fact<Couples> = /* @__PURE__ */ p.formula((scene) => {
  const { cells, size, last } = scene.get(twins);
  return couplesOf(cells, last, size.equals(2).and(last.above(cells)));
});

export const threeInLine = /* @__PURE__ */ cellsWhere(({ size }) => size.above(2));
export const tangled = /* @__PURE__ */ cellsWhere(({ isTangled }) => isTangled);

const single = /* @__PURE__ */ cellsWhere(({ size, isLeftOver }) => size.equals(1).or(isLeftOver));
const open = /* @__PURE__ */ p.formula((scene) => scene.get(placed).undecided);
const inOpenLines = /* @__PURE__ */ (() =>
  p.either(p.meeting(p.rowsOf(p.allCells), open), p.meeting(p.columnsOf(p.allCells), open)))();

/** The numbers that can have no partner. */
export const alone = /* @__PURE__ */ p.formula((scene) =>
  scene.unfinished ? scene.get(single).without(scene.get(inOpenLines)) : scene.get(single),
);
