// Regions within regions: the units that a room meets, the tiles that make up a block.
import type { Mask } from "../engine/mask.js";
import type { Regions } from "../engine/regions.js";
import type { Fact } from "../facts/fact.js";
import { certain, type Limits, type Rule } from "./rule.js";

/** The undecided cells that could start a new part: no sure cell beside them in their outer region would take them in. */
function freeCells(outer: Regions, inner: Regions): Mask {
  const { undecided, sure } = inner.members;
  if (!inner.joinsAllNeighbours) return undecided;
  const { right, down } = outer.links;
  const beside = right.and(sure.beside(1, 0)).or(right.and(sure).beside(-1, 0));
  return undecided.without(beside.or(down.and(sure.beside(0, 1))).or(down.and(sure).beside(0, -1)));
}

/** For each region of `outer.possible`, the most parts that it can come to meet. */
function mostParts(outer: Regions, inner: Regions): (region: number) => number {
  const enclosed = outer.possible;
  const parts = enclosed.parts(inner);
  const free = freeCells(enclosed, inner);
  const freeCounts = enclosed.tally(free);
  // Two free cells side by side make only one part.
  const { right, down } = enclosed.links;
  const pairs = enclosed.tally(free.and(right.and(free.beside(1, 0)).or(down.and(free.beside(0, 1)))));
  return (region) => {
    const count = freeCounts.at(region);
    return parts.count(region) + (count === 2 && inner.joinsAllNeighbours ? count - pairs.at(region) : count);
  };
}

/** Every outer region meets a number of distinct inner regions that lies within the limits. */
export function partCount(
  outerFact: Fact<Regions>,
  innerFact: Fact<Regions>,
  { min = 0, max = Infinity }: Limits,
): Rule {
  return certain((scene, report) => {
    const outer = outerFact(scene);
    const inner = innerFact(scene);
    const fewest = scene.unfinished ? outer.parts(inner.possible, inner.members) : outer.parts(inner);
    const most = scene.unfinished && min > 0 ? mostParts(outer, inner) : undefined;
    for (let region = 1; region <= outer.count; region++) {
      const count = fewest.count(region);
      if (count <= max && (count >= min || (most && most(outer.reach(region)) >= min))) continue;
      if (report.region(outer, region)) return;
    }
  });
}

/** Where an outer region meets exactly two inner regions, they are congruent. Marks the two. */
export function pairsCongruent(outerFact: Fact<Regions>, innerFact: Fact<Regions>): Rule {
  return certain((scene, report) => {
    const outer = outerFact(scene);
    const inner = innerFact(scene);
    const parts = outer.parts(inner);
    for (let region = 1; region <= outer.count; region++) {
      if (parts.count(region) !== 2) continue;
      const a = parts.at(region, 0);
      const b = parts.at(region, 1);
      if (!inner.closed(a) || !inner.closed(b) || inner.congruent(a, b)) continue;
      if (report.region(inner, a) || report.region(inner, b)) return;
    }
  });
}
