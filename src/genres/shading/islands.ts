import * as p from "../../vocabulary.js";

export const islands = /* @__PURE__ */ p.regionsOf(p.unshaded);

/** Each area of unshaded cells holds one clue, and a number is its size. */
export const islandRules = /* @__PURE__ */ (() => ({
  bkNoNum: p.eachHolds(islands, p.clues),
  bkNumGe2: p.atMostOneIn(islands, p.clues),
  bkSizeNe: p.everyClue(p.regionSize(islands)),
}))();

/** The islands are rectangles with at most one clue, and all hang together at their corners. */
export const mochiRules = /* @__PURE__ */ (() => ({
  brNoShade: p.someOf(p.shaded),
  cs2x2: p.no2x2(p.shaded),
  csDivide8: p.connected(p.chainsOf(p.unshaded)),
  cuNotRect: p.allRectangles(islands),
  bkNumGe2: islandRules.bkNumGe2,
  bkSizeNe: islandRules.bkSizeNe,
}))();
