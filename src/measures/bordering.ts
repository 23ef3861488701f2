// The cells or corners that lie beside regions.
import { Column } from "../engine/column.js";
import type { Mask } from "../engine/mask.js";
import type { Regions } from "../engine/regions.js";
import type { Fact, Scene } from "../engine/scene.js";
import { cornersAt } from "./cells.js";
import type { Measure } from "./measure.js";
import { regionsIn } from "./places.js";
import { DIRECTIONS } from "./rays.js";

/** For some corners, the four cells that meet at each, in reading order and with -1 off the board. */
export function cellsAround(scene: Scene, corners: Column): Column[] {
  const cells = Column.indices(scene.grid.area).on(scene.grid);
  const belowRight = Column.indices(scene.corners.area).or(-1).put(cornersAt(cells, scene), cells).on(scene.grid);
  const above = corners.minus(scene.corners.width);
  return [above.minus(1), above, corners.minus(1), corners].map((some) => belowRight.at(some));
}

/**
 * For some cells, or for corners of a scene, the regions beside each: four columns that name none twice, and have -1 instead.
 */
export function regionsBeside(regions: Regions, points: Column, scene?: Scene): Column[] {
  const cells =
    scene && points.grid !== regions.grid ? cellsAround(scene, points) : DIRECTIONS.map((way) => points.step(way));
  return cells
    .map((some) => regions.idsAt(some))
    .map((ids, side, all) => all.slice(0, side).reduce((fresh, earlier) => fresh.or(ids.equals(earlier)), ids));
}

/** How many of some corners touch a region, or how many of some other cells share a side with it. Walls are no matter. */
export function bordering(pointsFact: Fact<Mask>): Measure {
  return (places, scene) => {
    const [regions, points] = [regionsIn(places), scene.get(pointsFact)];
    const amount = (some: Regions, list: Column): Column =>
      regionsBeside(some, list, scene)
        .map((ids) => ids.above(-1).and(1).grouped("sum", ids, some.length, 0))
        .reduce((total, next) => total.plus(next));
    const sure = points.list();
    const least = amount(regions, sure);
    const isExact = regions.isExact && points.isExact;
    return {
      least,
      most: isExact ? least : regions.fromPossible(amount(regions.possible, points.possible.list())),
      isCount: true,
      paint: (brush) => regionsBeside(regions, sure, scene).forEach((ids) => brush.ownedBy(ids).points(sure)),
    };
  };
}
