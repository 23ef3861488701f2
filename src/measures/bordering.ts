// The cells or corners that lie beside regions.
import { Direction } from "../board/board.js";
import { Column } from "../engine/column.js";
import type { Mask } from "../engine/mask.js";
import type { Regions } from "../engine/regions.js";
import type { Fact, Scene } from "../engine/scene.js";
import { cornersAt } from "./cells.js";
import { exact, type Interval, type Measure } from "./measure.js";
import { regionsIn } from "./places.js";
import { DIRECTIONS } from "./rays.js";

/** For some corners, the four cells that meet at each, in reading order and with -1 off the board. */
export function cellsAround(scene: Scene, corners: Column): Column[] {
  const cells = Column.indices(scene.grid.area).on(scene.grid);
  const belowRight = Column.indices(scene.corners.area).or(-1).put(cornersAt(cells, scene), cells).on(scene.grid);
  const above = corners.minus(scene.corners.width);
  return [above.minus(1), above, corners.minus(1), corners].map((some) => belowRight.at(some));
}

/** With -1 where a column names what an earlier one does. */
const withoutRepeats = (columns: Column[]): Column[] =>
  columns.map((ids, i) => columns.slice(0, i).reduce((fresh, earlier) => fresh.or(ids.equals(earlier)), ids));

/**
 * For some cells, or for corners of a scene, the regions beside each: four columns that name none twice, and have -1 instead.
 */
export function regionsBeside(regions: Regions, points: Column, scene?: Scene): Column[] {
  const cells =
    scene && points.grid !== regions.grid ? cellsAround(scene, points) : DIRECTIONS.map((way) => points.step(way));
  return withoutRepeats(cells.map((some) => regions.idsAt(some)));
}

/** How many of some corners touch a region, or how many of some other cells share a side with it. Walls are no matter. */
export function bordering(pointsFact: Fact<Mask>): Measure {
  return (places, scene) => {
    const [regions, points] = [regionsIn(places), scene.get(pointsFact)];
    const amount = (some: Regions, list: Column): Column =>
      Column.sum(
        regionsBeside(some, list, scene).map((ids) => ids.above(-1).and(1).grouped("sum", ids, some.length, 0)),
      );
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

/** How many distinct regions share a side with a cell or, with `inSquare`, reach into the square of nine around it. */
export function regionsNear(regionsFact: Fact<Regions>, { inSquare = false } = {}): Measure {
  const { up, down, left, right } = Direction;
  return (places, scene) => {
    const [regions, middles] = [scene.get(regionsFact), places.cells()];
    const near = inSquare
      ? [middles.step(up), middles, middles.step(down)].flatMap((cells) => [cells.step(left), cells, cells.step(right)])
      : DIRECTIONS.map((way) => middles.step(way));
    const ids = near.map((cells) => regions.idsAt(cells));
    const countOf = (some: Column[]): Column => Column.sum(withoutRepeats(some).map((own) => own.above(-1).and(1)));
    const marks: Partial<Interval> = {
      isCount: true,
      paint: inSquare ? (brush) => ids.forEach((some) => brush.regions(regions, some)) : undefined,
    };
    if (regions.isExact) return { ...marks, ...exact(countOf(ids)) };
    // Regions may yet merge, and each undecided cell may start another.
    const merged = near.map((cells, i) => regions.possible.idsAt(cells).or(ids[i].below(0)));
    const open = near.map((cells) => regions.members.undecided.at(cells).and(1));
    return { ...marks, least: countOf(merged), most: Column.sum([countOf(ids), ...open]) };
  };
}
