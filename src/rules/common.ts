// Whole rules that genres of several families have.
import type { Regions } from "../engine/regions.js";
import { allCells, clues, shaded, unshaded, withNeighbours } from "../facts/cells.js";
import type { Fact } from "../facts/fact.js";
import { columnsOf, rooms, rowsOf } from "../facts/regions.js";
import { atLeast, atMost, uncounted, type Bound, type Measure } from "../measures/measure.js";
import { count } from "../measures/regions.js";
import { noneAdjacent, someOf } from "./cells.js";
import { every } from "./every.js";
import { connected } from "./regions.js";
import { allOf, type Rule } from "./rule.js";

/** For every row and every column, a measure meets a bound. */
export const everyLine = (measure: Measure, bound: Bound): Rule =>
  allOf(every(rowsOf(allCells), measure, bound), every(columnsOf(allCells), measure, bound));

/** Every region has a cell along the frame. */
export const reachFrame = (regions: Fact<Regions>): Rule =>
  every(regions, uncounted(count(withNeighbours(allCells, 0, 3))), atLeast(1));

export const oneNumberPerRoom: Rule = /* @__PURE__ */ (() => every(rooms, count(clues), atMost(1)))();

/** By their usual codes: some cells are shaded, they share no side, and they leave the others connected. */
export const scatteredShading = /* @__PURE__ */ (() => ({
  brNoShade: someOf(shaded),
  csAdjacent: noneAdjacent(shaded),
  cuDivideRB: connected(unshaded),
}))();
