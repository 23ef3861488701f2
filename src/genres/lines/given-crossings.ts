// A loop that crosses itself on every given cross, and nowhere else.
import * as p from "../../vocabulary.js";
import { passed, stepsAvoiding } from "./loops.js";

export const CROSS: readonly p.Glyph[] = [
  { shape: "stroke", size: 0.7, weight: 0.24, char: "┼" },
  { shape: "stroke", size: 0.7, weight: 0.24, turn: 2, char: "" },
];

/** The steps of such a loop, of which no more come to a cell that has two and no cross. */
export const stepsCrossingAt = (crosses: p.Fact<p.Mask>): p.Fact<p.Links> => stepsAvoiding(p.except(passed, crosses));

/** By their codes: it has no branch, no other crossing, and no cross left out. They look at the cells of `among`. */
export function crossingRules(
  crosses: p.Fact<p.Mask>,
  among = p.allCells,
): Record<"lnBranch" | "lnCrossExMk" | "lnNotCrossMk", p.Rule> {
  return {
    lnBranch: p.noExitsUnlessCrossing(p.steps, p.Exits.three, among, crosses),
    lnCrossExMk: p.noCrossing(p.steps, p.except(among, crosses)),
    lnNotCrossMk: p.every(p.both(among, crosses), p.linksAt(p.steps), 4),
  };
}
