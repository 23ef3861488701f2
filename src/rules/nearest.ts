import type { Plane } from "../board/board.js";
import type { Column } from "../engine/column.js";
import { cellsWith } from "../facts/cells.js";
import { value } from "../measures/cells.js";
import { exact, type Measure } from "../measures/measure.js";
import { FAR, leastOf, painting, sightsFrom, waysSeen, type Distance, type Sight } from "../measures/nearest.js";
import { every } from "./every.js";
import { whenAny, type Rule } from "./rule.js";

/**
 * For a plane like `pointers`: a way without an arrow has nothing as near, all arrows are equally long, each hits
 * something, and a clue without arrows sees nothing.
 */
export function pointAtNearest(
  plane: Plane,
  distance: Distance,
): Record<"noneNearer" | "allAsFar" | "allHit" | "noneUnmarked", Rule> {
  const noFault = (faultsOf: (sights: Sight[], arrows: Column[]) => Column[]): Rule => {
    const faults: Measure = (places, scene) => {
      const bits = value(plane)(places, scene).least;
      const sights = sightsFrom(places, scene, distance);
      const found = faultsOf(
        sights,
        sights.map((_, way) => bits.and(1 << way).above(0)),
      );
      return { ...exact(found.reduce((some, next) => some.or(next))), paint: painting(sights, found) };
    };
    return every(cellsWith(plane, 1, 15), faults, 0);
  };
  const nearest = (sights: Sight[], arrows: Column[], bound: "least" | "most"): Column =>
    leastOf(sights.map((sight, way) => arrows[way].choose(sight[bound], FAR)));
  const arrowless = cellsWith(plane, 0);
  return {
    noneNearer: noFault((sights, arrows) => {
      // Where the arrows hit nothing, pzprjs blames only what is right beside the clue.
      const shortest = nearest(sights, arrows, "least");
      const limit = shortest.equals(FAR).choose(1, shortest).plus(1);
      return sights.map(({ most }, way) => most.below(limit).without(arrows[way]));
    }),
    allAsFar: noFault((sights, arrows) => {
      const shortest = nearest(sights, arrows, "most");
      return sights.map(({ least }, way) => least.above(shortest).and(least.below(FAR)).and(arrows[way]));
    }),
    allHit: noFault((sights, arrows) => sights.map(({ least }, way) => least.equals(FAR).and(arrows[way]))),
    noneUnmarked: whenAny(arrowless, every(arrowless, waysSeen(distance), 0)),
  };
}
