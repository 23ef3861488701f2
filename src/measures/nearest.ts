// Clues that speak of the nearest thing in each direction.
import type { Plane } from "../board/board.js";
import { Column } from "../engine/column.js";
import type { Scene } from "../engine/scene.js";
import { cellsWith } from "../facts/cells.js";
import { every } from "../rules/every.js";
import { whenAny, type Rule } from "../rules/rule.js";
import { value } from "./cells.js";
import { exact, type Interval, type Measure } from "./measure.js";
import type { Places } from "./places.js";
import { DIRECTIONS } from "./rays.js";

/** For a `Direction`, how far the nearest thing is that way, as `stepsToNext` gives it: -1 if there is none. */
export type Distance = (direction: number) => Measure;

/** The distance to nothing at all. Four times it is still a whole number of a column. */
const FAR = 0xfffffff;

type Sight = Pick<Interval, "least" | "most" | "paint">;

function sightsFrom(places: Places, scene: Scene, distance: Distance, directions = DIRECTIONS): Sight[] {
  return directions.map((direction) => {
    const { least, most, paint } = distance(direction)(places, scene);
    return { least: least.and(FAR), most: most.and(FAR), paint };
  });
}

const leastOf = (columns: Column[]): Column => columns.reduce((some, next) => some.min(next));
const countOf = (truths: Column[]): Column => truths.reduce((some, next) => some.plus(next)).times(-1);

/** Marks what is seen each way, in the rows where that way's truth holds. */
const painting =
  (sights: Sight[], truths: Column[]): Interval["paint"] =>
  (brush) =>
    sights.forEach(({ paint }, way) =>
      paint?.(brush.ownedBy(truths[way].choose(Column.indices(truths[way].length), -1))),
    );

/** In how many of some directions, by default all four, a cell sees anything. */
export function waysSeen(distance: Distance, directions = DIRECTIONS): Measure {
  return (places, scene) => {
    const sights = sightsFrom(places, scene, distance, directions);
    const seen = (bound: "least" | "most"): Column[] => sights.map((sight) => sight[bound].below(FAR));
    return { least: countOf(seen("most")), most: countOf(seen("least")), paint: painting(sights, seen("most")) };
  };
}

/** The sum of the distances in those directions where they are least. A cell that sees nothing lacks it. */
export function sumOfNearest(distance: Distance): Measure {
  return (places, scene) => {
    const sights = sightsFrom(places, scene, distance);
    const [near, far] = [leastOf(sights.map(({ least }) => least)), leastOf(sights.map(({ most }) => most))];
    const areNearest = sights.map(({ most }) => most.equals(far));
    const most = far.times(
      countOf(scene.unfinished ? sights.map(({ least }) => least.above(far).equals(0)) : areNearest),
    );
    const least = scene.unfinished ? near.times(countOf(sights.map(({ most }) => most.equals(near))).max(1)) : most;
    return { least, most, applies: far.below(FAR), isCount: true, paint: painting(sights, areNearest) };
  };
}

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
