import * as p from "../../vocabulary.js";
import { text } from "./fracdiv.text.js";
import { LARGEST_TERM, circles, denominators, fractionsAndCircles, numerators } from "./fractions.js";
import { oneClueEach } from "./rectangles.js";

const clues = p.either(p.filled(numerators), p.filled(denominators));
const division = { cells: p.not(p.holeCells), whole: [p.count(clues), 1] } as const;
const areas = p.areas(division);
const { bkNoNum, bkNumGe2 } = oneClueEach(areas, clues);

const [TOO_FINE, UNDEFINED] = [-1, -2];
/** One number for all equal fractions. Multiplying across instead could overflow on a large board. */
const reduced = p.tabulated((top, bottom) => {
  if (bottom === 0) return UNDEFINED;
  const [a, b] = [top, bottom].map((term) => term / p.commonDivisor(top, bottom));
  return Math.max(a, b) > LARGEST_TERM ? TOO_FINE : a * (LARGEST_TERM + 1) + b;
});

const density: p.Measure = (places, scene) =>
  p.exact(reduced(p.total(circles, 0)(places, scene).least, p.size(places, scene).least));

/** As in pzprjs, a denominator of 0 fits nothing, even under a question mark. */
const fraction: p.Measure = (places, scene) => {
  const [top, bottom] = [numerators, denominators].map((plane) => p.clueIn(plane)(places, scene).least);
  return p.exact(reduced(top.max(0), bottom.below(0).choose(1, bottom)), top.above(-1).or(bottom.equals(0)));
};

export const fracdiv = p.defineGenre({
  id: "fracdiv",
  text,
  layout: [fractionsAndCircles, p.division({ holes: p.holes })],
  gestures: p.drawsWalls({ given: p.besideAny(p.holeCells), bare: p.besideAny(p.holeCells) }),
  rules: {
    bkNoNum,
    bkCircleNe: p.every(p.where(p.finished(areas), p.count(clues), 1), density, fraction),
    bkNumGe2,
    bdDeadEnd: p.noDeadEnd(p.drawnWalls, p.except(p.innerCorners, p.cornersOf(p.holeCells))),
    xWallInside: p.noWallInside(areas, p.unparted(division)),
    xNumberOnBlock: p.noneOf(p.holeCells, p.either(clues, p.filled(circles))),
  },
});
