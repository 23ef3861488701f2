// Regions that are rectangles, squares or strips.
import { Exits } from "../engine/links.js";
import type { Mask } from "../engine/mask.js";
import { formula, type Fact } from "../facts/fact.js";
import { linksOf } from "../facts/regions.js";
import { atMost, lesser, uncounted, type Measure } from "../measures/measure.js";
import { placesIn, regionsIn, type Places, type Subject } from "../measures/places.js";
import { gaps, height, width } from "../measures/regions.js";
import { cellsOf, finished, where } from "../measures/selections.js";
import { noneOf } from "./cells.js";
import { every } from "./every.js";
import { noExits } from "./lines.js";
import { allOf, corollary, type Rule } from "./rule.js";

const joinsIn = (subject: Subject) => linksOf(formula((scene) => regionsIn(placesIn(scene, subject))));

/** The top left cells of the 2×2 squares in which a region turns a corner, but is not joined all round. */
function notches(subject: Subject): Fact<Mask> {
  const [joins, cells] = [joinsIn(subject), cellsOf(subject)];
  return formula((scene) => {
    const { right, down } = scene.get(joins);
    const [below, beside] = [right.beside(0, 1), down.beside(1, 0)];
    const { sure } = scene.get(cells);
    const turns = right
      .and(sure)
      .or(below.and(sure.beside(0, 1)))
      .and(down.or(beside));
    return turns.sure.without(right.and(below).and(down).and(beside));
  });
}

export interface RectangleOptions {
  /** Whether a wall may dangle inside a region. If not, another rule must forbid that. */
  mayHoldWalls?: boolean;
}

export function allRectangles(regions: Subject, { mayHoldWalls }: RectangleOptions = {}): Rule {
  const rule = every(regions, gaps, 0);
  return mayHoldWalls ? rule : allOf(rule, corollary(noneOf(notches(regions))));
}

export function allSquares(regions: Subject, options?: RectangleOptions): Rule {
  return allOf(allRectangles(regions, options), every(where(regions, gaps, 0), uncounted(width), height));
}

/** The finished regions that are squares. */
export const squaresAmong = (regions: Subject): Fact<Places> => finished(where(where(regions, gaps, 0), width, height));

/** The shorter side of a region's box. */
export const thickness: Measure = /* @__PURE__ */ lesser(width, height);

/** Every region is a rectangle one cell wide. */
export function allStrips(regions: Subject): Rule {
  const bends = Exits.turn | Exits.fork;
  return allOf(
    every(regions, uncounted(thickness), atMost(1)),
    corollary(noExits(joinsIn(regions), bends, cellsOf(regions))),
  );
}
