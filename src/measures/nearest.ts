// Measures of the nearest thing in each direction.
import { Column } from "../engine/column.js";
import type { Scene } from "../engine/scene.js";
import type { Interval, Measure } from "./measure.js";
import type { Places } from "./places.js";
import { DIRECTIONS } from "./rays.js";

/** For a `Direction`, how far the nearest thing is that way, as `stepsToNext` gives it: -1 if there is none. */
export type Distance = (direction: number) => Measure;

/** The distance to nothing at all. Four times it is still a whole number of a column. */
export const FAR = 0xfffffff;

/** @internal */
export type Sight = Pick<Interval, "least" | "most" | "paint">;

/** @internal */
export function sightsFrom(places: Places, scene: Scene, distance: Distance, directions = DIRECTIONS): Sight[] {
  return directions.map((direction) => {
    const { least, most, paint } = distance(direction)(places, scene);
    return { least: least.and(FAR), most: most.and(FAR), paint };
  });
}

export const leastOf = (columns: Column[]): Column => columns.reduce((some, next) => some.min(next));
const countOf = (truths: Column[]): Column => Column.sum(truths).times(-1);

/** @internal Marks what is seen each way, in the rows where that way's truth holds. */
export const painting =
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
