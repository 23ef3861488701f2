// Whole rules that genres of several families have.
import { type Plane } from "../board/board.js";
import { type Mask } from "../engine/mask.js";
import type { Regions } from "../engine/regions.js";
import { allCells, cellsWith, clues, shaded, unshaded, withNeighbours } from "../facts/cells.js";
import type { Fact } from "../facts/fact.js";
import { chainsOf, columnsOf, regionsOf, rooms, rowsOf } from "../facts/regions.js";
import { atLeast, atMost, lesser, uncounted, type Bound, type Measure } from "../measures/measure.js";
import { shape, touchingAtCorners } from "../measures/pairs.js";
import { type Subject } from "../measures/places.js";
import { count, size } from "../measures/regions.js";
import { reaching } from "../measures/selections.js";
import { noneAdjacent, noneOf, someOf } from "./cells.js";
import { allDiffer, every } from "./every.js";
import { connected } from "./regions.js";
import { allOf, type Rule } from "./rule.js";

const blocks = /* @__PURE__ */ regionsOf(shaded);

/** For every row and every column, a measure meets a bound. */
export const everyLine = (measure: Measure, bound: Bound): Rule =>
  allOf(every(rowsOf(allCells), measure, bound), every(columnsOf(allCells), measure, bound));

/** Every region has a cell along the frame. */
export const reachFrame = (regions: Fact<Regions>): Rule =>
  every(regions, uncounted(count(withNeighbours(allCells, 0, 3))), atLeast(1));

/** Every region holds one of some cells, or more. */
export const eachHolds = (regions: Subject, cells: Fact<Mask>): Rule => every(regions, count(cells), atLeast(1));

/** No region holds two of some cells. */
export const atMostOneIn = (regions: Subject, cells: Fact<Mask>): Rule => every(regions, count(cells), atMost(1));

export const oneNumberPerRoom: Rule = /* @__PURE__ */ atMostOneIn(rooms, clues);

/** By their usual codes: some cells are shaded, they share no side, and they leave the others connected. */
export const scatteredShading = /* @__PURE__ */ (() => ({
  brNoShade: someOf(shaded),
  csAdjacent: noneAdjacent(shaded),
  cuDivideRB: connected(unshaded),
}))();

/** No number in some planes is 0. */
export const noZero = (...planes: Plane[]): Rule => allOf(...planes.map((plane) => noneOf(cellsWith(plane, 0))));

/** Each tile is shaded as a whole or not at all. */
export function shadedWhole(tiles: Fact<Regions>): Rule {
  return every(tiles, uncounted(lesser(count(shaded), count(unshaded))), 0);
}

/** By their usual codes: the shaded cells form tetrominoes that are connected through corners, and two that touch differ in shape. */
export const tetrominoChain = /* @__PURE__ */ (() => ({
  csGt4: every(blocks, size, atMost(4)),
  bsSameShape: allDiffer(touchingAtCorners(reaching(blocks, size, 4)), shape),
  csLt4: every(blocks, size, atLeast(4)),
  csDivide: connected(chainsOf(shaded)),
}))();

/** By their usual codes: each block of shaded cells has exactly two. */
export const dominoes = /* @__PURE__ */ (() => ({
  csGt2: every(blocks, size, atMost(2)),
  csLt2: every(blocks, size, atLeast(2)),
}))();
