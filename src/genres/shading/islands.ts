import * as p from "../../vocabulary.js";

const islands = p.regionsOf(p.unshaded);

/** Each area of unshaded cells holds one clue, and a number is its size. */
export const islandRules = {
  bkNoNum: p.every(islands, p.count(p.clues), p.atLeast(1)),
  bkNumGe2: p.every(islands, p.count(p.clues), p.atMost(1)),
  bkSizeNe: p.everyClue(p.regionSize(islands)),
};
