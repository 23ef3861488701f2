// What the genres share in which each room gets one number: its size.
import * as p from "../../vocabulary.js";
import { values } from "./latin.js";
import { dots, markedEntries, withPencil } from "./sparse.js";
import { sizeIn } from "./typing.js";

export const layoutWith = (clues: p.Layer): p.Layer[] => [p.walls, clues, withPencil(markedEntries(dots))];

export const choices = /* @__PURE__ */ (() => ({ entries: p.numbersUpTo(sizeIn(p.rooms)) }))();

/** The rules of such a genre, around those that are its own. `placed` are the cells that count as having a number. */
export const oneSizePerRoom = (placed: p.Fact<p.Mask>, ownRules: Record<string, p.Rule>): Record<string, p.Rule> => ({
  bkNumGe2: p.atMostOneIn(p.rooms, placed),
  bkSizeNe: p.every(placed, p.regionSize(p.rooms), p.value(values)),
  ...ownRules,
  bkNoNum: p.eachHolds(p.rooms, placed),
});
