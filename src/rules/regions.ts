import type { Plane } from "../board/board.js";
import { neighbourOf } from "../board/geometry.js";
import { Exits } from "../engine/links.js";
import type { Mask } from "../engine/mask.js";
import type { Regions } from "../engine/regions.js";
import type { Values } from "../engine/values.js";
import type { Fact } from "../facts/fact.js";
import { numberOf } from "../facts/region-numbers.js";
import { SEARCH_ORDER } from "../facts/routes.js";
import { breaks, certain, type Bound, type Limits, type Rule } from "./rule.js";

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
  return certain((scene, report) => {
    const regions = regionsFact(scene);
    const least = filter && regions.tally(filter(scene));
    const most = filter && regions.tally(filter(scene).possible);
    const clues = cluesFact?.(scene);
    for (let region = 1; region <= regions.count; region++) {
      if (!regions.closed(region) || least?.at(region) !== most?.at(region)) continue;
      const summary = {
        width: regions.width(region),
        height: regions.height(region),
        count: least ? least.at(region) : regions.size(region),
        number: clues ? clues.at(region) : -1,
      };
      if (!test(summary) && report.region(regions, region)) return;
    }
  });
}

/** Every region's size lies within the limits. */
export function sizeWithin(regionsFact: Fact<Regions>, { min = 0, max = Infinity }: Limits): Rule {
  return certain((scene, report) => {
    const regions = regionsFact(scene);
    for (let region = 1; region <= regions.count; region++) {
      const size = regions.size(region);
      if ((size > max || (size < min && regions.largest(region) < min)) && report.region(regions, region)) return;
    }
  });
}

/** Every region holds a number of `cells` that lies within the limits. One with a cell of `unless` is exempt. */
export function countWithin(
  regionsFact: Fact<Regions>,
  cellsFact: Fact<Mask>,
  { min = 0, max = Infinity, unless }: Limits & { unless?: Fact<Mask> },
): Rule {
  return certain((scene, report) => {
    const regions = regionsFact(scene);
    const cells = cellsFact(scene);
    const least = regions.tally(cells);
    if (least.allWithin(min, max, 1)) return;
    const most = min > 0 ? regions.possible.tally(cells.possible) : least;
    for (let region = 1; region <= regions.count; region++) {
      if (least.at(region) <= max && (least.at(region) >= min || most.at(regions.reach(region)) >= min)) continue;
      if (unless && regions.tally(unless(scene)).at(region) > 0) continue;
      if (report.region(regions, region)) return;
    }
  });
}

/** A region's number, if it is positive, gives its size. */
export function sizeIsNumber(
  regionsFact: Fact<Regions>,
  bound: Bound = "exactly",
  numbersFact: Fact<Values> = numberOf(regionsFact),
): Rule {
  return certain((scene, report) => {
    const regions = regionsFact(scene);
    const numbers = numbersFact(scene);
    for (let region = 1; region <= regions.count; region++) {
      const number = numbers.at(region);
      if (number <= 0 || !breaks(bound, number, regions.size(region), regions.largest(region))) continue;
      if (report.region(regions, region)) return;
    }
  });
}

/** A region's number, if it is `from` or more, gives how many of `cells` it holds. */
export function countIsNumber(regionsFact: Fact<Regions>, cellsFact: Fact<Mask>, { from = 0 } = {}): Rule {
  const numbersFact = numberOf(regionsFact);
  return certain((scene, report) => {
    const regions = regionsFact(scene);
    const numbers = numbersFact(scene);
    const least = regions.tally(cellsFact(scene));
    const most = regions.possible.tally(cellsFact(scene).possible);
    for (let region = 1; region <= regions.count; region++) {
      const number = numbers.at(region);
      if (number < from || !breaks("exactly", number, least.at(region), most.at(regions.reach(region)))) continue;
      if (report.region(regions, region)) return;
    }
  });
}

/** The regions that can no longer join the largest one. Empty if there is one region, or none. */
export function cutOff(regions: Regions): Mask {
  const firsts = regions.grid.emptyMask();
  if (regions.count < 2) return firsts;
  let largest = 1;
  for (let region = 2; region <= regions.count; region++) {
    if (regions.size(region) > regions.size(largest)) largest = region;
  }
  const reach = regions.reach(largest);
  for (let region = 1; region <= regions.count; region++) {
    if (regions.reach(region) !== reach) firsts.add(regions.first(region));
  }
  return regions.meeting(firsts);
}

/** There is at most one region. Marks those cut off from the largest. */
export function connected(regionsFact: Fact<Regions>): Rule {
  return certain((scene, report) => {
    const regions = regionsFact(scene);
    if (regions.count > 1) report.cells(cutOff(regions));
  });
}

/** No region's links close a ring. Marks the cells on rings and on the ways between them. */
export function noCycle(regionsFact: Fact<Regions>): Rule {
  return certain((scene, report) => {
    const { links, members, count } = regionsFact(scene);
    if (links.right.count() + links.down.count() === members.count() - count || report.board()) return;
    // Peel the dead ends off until none is left.
    const peeled = scene.grid.emptyMask();
    for (let cell of links.withExits(Exits.one).toArray()) {
      while (!peeled.has(cell)) {
        const onward = SEARCH_ORDER.filter((way) => links.has(cell, way) && !peeled.has(neighbourOf(scene, cell, way)));
        if (onward.length > 1) break;
        peeled.add(cell);
        if (onward.length === 1) cell = neighbourOf(scene, cell, onward[0]);
      }
    }
    report.cells(links.ends().without(peeled));
  });
}
