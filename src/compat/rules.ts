// Rules of `pencilcheck/core` that the vocabulary says with places, measures and bounds.
import type { Plane } from "../board/board.js";
import { arrows } from "../board/planes.js";
import { Column } from "../engine/column.js";
import type { Mask } from "../engine/mask.js";
import type { Regions } from "../engine/regions.js";
import type { Scene } from "../engine/scene.js";
import type { Values } from "../engine/values.js";
import { both, clues, filled, numbered } from "../facts/cells.js";
import { fact, type Fact } from "../facts/fact.js";
import { wallFree } from "../genres/division/numbered-areas.js";
import { ahead, alongArrow, neighbours, ofTarget, regionSize, value, view, whichOf } from "../measures/cells.js";
import {
  atLeast,
  atMost,
  exact,
  from,
  type Amount,
  type Bound as AnyBound,
  type Measure,
} from "../measures/measure.js";
import { shape, twoParts, type Comparer, type Pairs } from "../measures/pairs.js";
import { regionPlaces, regionsIn } from "../measures/places.js";
import { clue, count, parts, size } from "../measures/regions.js";
import { finished, where } from "../measures/selections.js";
import { coveredBy } from "../rules/cells.js";
import {
  allDiffer,
  allMatch,
  distinct,
  distinctInLines as distinctInRowsAndColumns,
  every,
  everyClue,
  hasPartner,
} from "../rules/every.js";
import type { Rule } from "../rules/rule.js";
import { noWallInside } from "../rules/walls.js";
import { numberOf, type Contacts } from "./facts.js";

/** How a quantity must stand to a clue. */
export type Bound = "exactly" | "at most" | "at least";

/** Both ends count. */
export interface Limits {
  readonly min?: number;
  readonly max?: number;
}

const relationOf =
  (bound: Bound) =>
  (amount: Amount): AnyBound =>
    bound === "at most" ? atMost(amount) : bound === "at least" ? atLeast(amount) : amount;

/** A measure from a function of one region, which is numbered from 1. */
function byRegion(prepare: (regions: Regions, scene: Scene) => (region: number) => number): Measure {
  return (places, scene) => {
    let amountOf: ((region: number) => number) | undefined;
    return exact(Column.from(places.length, (row) => (amountOf ??= prepare(regionsIn(places), scene))(row + 1)));
  };
}

/** What `everyRegion` tells its test. */
export interface RegionSummary {
  width: number;
  height: number;
  /** How many of its cells pass the filter; with no filter, its size. */
  count: number;
  /** Its clue in the plane `numbers`, as `numberOf` gives it; -1 if no plane is named. */
  number: number;
}

/** Every region passes a test. Under `conflicts` it is put only to regions that can no longer change. */
export function everyRegion(
  regionsFact: Fact<Regions>,
  test: (region: RegionSummary) => boolean,
  { filter, numbers }: { filter?: Fact<Mask>; numbers?: Plane } = {},
): Rule {
  const cluesFact = numbers && numberOf(regionsFact, numbers);
  const passes = byRegion((regions, scene) => {
    const [least, most] = filter ? [filter(scene), filter(scene).possible].map((cells) => regions.tally(cells)) : [];
    return (region) => {
      if (!regions.closed(region) || least?.at(region) !== most?.at(region)) return 1;
      const [width, height] = [regions.width(region), regions.height(region)];
      const number = cluesFact?.(scene).at(region) ?? -1;
      return +!!test({ width, height, count: least?.at(region) ?? regions.size(region), number });
    };
  });
  return every(finished(regionsFact), passes, 1);
}

const boundOf = ({ min = -Infinity, max = Infinity }: Limits): Limits => ({ min, max });

/** Every region's size lies within the limits. */
export function sizeWithin(regions: Fact<Regions>, limits: Limits): Rule {
  return every(regions, size, boundOf(limits));
}

/** Every region holds a number of `cells` that lies within the limits. One with a cell of `unless` is exempt. */
export function countWithin(
  regions: Fact<Regions>,
  cells: Fact<Mask>,
  { min, max, unless }: Limits & { unless?: Fact<Mask> },
): Rule {
  const exemptions: Measure = (places, scene) => exact(count(unless!)(places, scene).least);
  return every(unless ? where(regions, exemptions, 0) : regions, count(cells), boundOf({ min, max }));
}

/** A region's number, if it is positive, gives its size. */
export function sizeIsNumber(regions: Fact<Regions>, bound: Bound = "exactly", numbers?: Fact<Values>): Rule {
  const number = numbers ? byRegion((_, scene) => (region) => numbers(scene).at(region)) : clue;
  return every(regions, size, relationOf(bound)(from(1, number)));
}

/** A region's number, if it is `from` or more, gives how many of `cells` it holds. */
export function countIsNumber(regions: Fact<Regions>, cells: Fact<Mask>, options: { from?: number } = {}): Rule {
  return every(regions, count(cells), from(options.from ?? 0, clue));
}

/** Every outer region meets a number of distinct inner regions that lies within the limits. */
export function partCount(outer: Fact<Regions>, inner: Fact<Regions>, limits: Limits): Rule {
  return every(outer, parts(inner), boundOf(limits));
}

/** Where an outer region meets exactly two inner regions, they are congruent. Marks the two. */
export function pairsCongruent(outer: Fact<Regions>, inner: Fact<Regions>): Rule {
  return allMatch(twoParts(outer, inner), shape);
}

/** Each number, or each on `among`, gives the size of the region that it stands in. One in no region fails. */
export function cluesGiveSize(regions: Fact<Regions>, bound: Bound = "exactly", among = numbered): Rule {
  return everyClue(regionSize(regions), relationOf(bound), among);
}

/** Each number counts the `cells` that share a side with it. */
export function cluesCountNeighbours(cells: Fact<Mask>, bound: Bound = "exactly"): Rule {
  return everyClue(neighbours(cells), relationOf(bound));
}

/** Each number counts itself and the `cells` that it sees in four directions, up to the first that is not one. */
export function cluesCountView(cells: Fact<Mask>): Rule {
  return everyClue(view(cells));
}

const withArrow = /* @__PURE__ */ filled(arrows);

/** Every number has an arrow. */
export const numbersHaveArrows = /* @__PURE__ */ coveredBy(numbered, withArrow);

/** Each clue's arrow, or each on `among`, points at one of the cells, right beside it. */
export function arrowsPointAt(cells: Fact<Mask>, among = both(clues, withArrow)): Rule {
  return every(among, ahead(cells), 1);
}

/** Each number gives the size of the region, if any, right beside it in its arrow's direction. */
export function arrowsGiveSize(regions: Fact<Regions>): Rule {
  return everyClue(ofTarget(regions, size), undefined, both(numbered, withArrow));
}

/** Each number counts the `cells` in its arrow's direction, as far as the frame. Marks the clue and what it counts. */
export function arrowsCount(cells: Fact<Mask>): Rule {
  return everyClue(alongArrow(cells), undefined, both(numbered, withArrow));
}

/** No value stands twice in a region, on the cells of `among`. */
export function distinctIn(regions: Fact<Regions>, numbers: Fact<Values>, among: Fact<Mask>): Rule {
  return distinct(among, value(numbers), whichOf(regions));
}

/** No value stands twice in a row or a column, on the cells of `among`. */
export function distinctInLines(numbers: Fact<Values>, among: Fact<Mask>): Rule {
  return distinctInRowsAndColumns(among, value(numbers));
}

/** Every wall, given or drawn, parts two different regions. A region that `isExempt` is let off. */
export function wallsSeparate(regions: Fact<Regions>, isExempt?: (scene: Scene, region: number) => boolean): Rule {
  const exemptions = byRegion((_, scene) => (region) => +!!isExempt!(scene, region));
  return noWallInside(isExempt ? where(regions, exemptions, 0) : regions, wallFree);
}

/** Prepares a test of whether two regions are surely alike. */
export type Likeness = (regions: Regions, scene: Scene) => (a: number, b: number) => boolean;

/**
 * Alike in shape: with rotations and reflections, or `asPlaced`. With `size`, only regions of that
 * size compare; a genre that gives it must forbid larger ones, as these then count as finished.
 */
export function sameShape({ size, asPlaced = false }: { size?: number; asPlaced?: boolean } = {}): Likeness {
  return (regions) => (a, b) =>
    (size ? regions.size(a) === size : regions.closed(a) && regions.closed(b)) &&
    (asPlaced ? regions.identical(a, b) : regions.congruent(a, b));
}

function pairsOf(contacts: Fact<Contacts>): Fact<Pairs> {
  return fact((scene) => {
    const { regions, pairs } = contacts(scene);
    const [a, b] = [0, 1].map((side) => Column.from(pairs.length / 2, (row) => pairs[2 * row + side] - 1));
    return { among: regionPlaces(regions), a, b };
  });
}

const comparerOf = (likeness: Likeness): Comparer => ({
  compare({ among, a, b }, scene) {
    const alike = likeness(regionsIn(among), scene);
    const same = Column.from(a.length, (row) => !!alike(a.read(row) + 1, b.read(row) + 1));
    return { same, differ: same.equals(0) };
  },
});

/** No two regions that touch are alike. */
export function neighboursDiffer(contacts: Fact<Contacts>, likeness: Likeness): Rule {
  return allDiffer(pairsOf(contacts), comparerOf(likeness));
}

/** Every region touches another; with `likeness`, one that is like it. */
export function hasNeighbour(contacts: Fact<Contacts>, likeness?: Likeness): Rule {
  return hasPartner(pairsOf(contacts), likeness && comparerOf(likeness));
}
