// Measures of regions that must look the same after half a turn, and of the dots that they turn about.
import type { Column } from "../engine/column.js";
import type { Links } from "../engine/links.js";
import { op } from "../engine/machine.js";
import type { Mask } from "../engine/mask.js";
import * as Op from "../engine/ops.js";
import type { Scene } from "../engine/scene.js";
import { formula, type Fact } from "../facts/fact.js";
import { innerCorners } from "../facts/grids.js";
import { exact, sum, type Measure } from "./measure.js";
import { closedAmong, regionsIn } from "./places.js";
import { count } from "./regions.js";

/**
 * How many cells of a finished region are unlike the one opposite in its box: as to lying in the region or, given `among`, in both.
 * With `inAnyRegion`, the opposite cell need only be among those.
 */
export function asymmetry(among?: Fact<Mask>, { inAnyRegion = false } = {}): Measure {
  return (places, scene) => {
    const regions = regionsIn(places);
    const cells = regions.members.list();
    const ids = regions.idsAt(cells);
    const [corner, width, height] = [Op.CORNER, Op.WIDTH, Op.HEIGHT].map((field) => regions.fields(field));
    const firstAndLast = corner.times(2).plus(height.minus(1).times(regions.grid.width)).plus(width.minus(1));
    const opposites = firstAndLast.at(ids).minus(cells).on(regions.grid);
    const tally = (truths: Column): Column => truths.and(1).grouped("sum", ids, regions.length, 0);
    const isAbroad = regions.idsAt(opposites).differs(ids);
    if (!among) return exact(tally(isAbroad), closedAmong(places));
    const set = scene.get(among);
    const across = (some: Mask): Column => (inAnyRegion ? some.at(opposites) : some.at(opposites).without(isAbroad));
    const unlike = (some: Mask, others: Mask): Column =>
      tally(
        some
          .at(cells)
          .without(across(others))
          .or(across(some).without(others.at(cells))),
      );
    const least = unlike(set, set.possible);
    return { least, most: set.isExact ? least : unlike(set.possible, set), applies: closedAmong(places) };
  };
}

/** Dots in cells, on the edges between pairs of cells, and on inner corners. */
export interface Dots {
  readonly cells: Fact<Mask>;
  readonly edges: Fact<Links>;
  readonly corners: Fact<Mask>;
}

function cellsAboveLeft(scene: Scene, corners: Mask): Mask {
  const inner = scene.get(innerCorners);
  const cellsOf = (some: Mask): Mask => {
    const points = some.and(inner).list();
    const rows = points.alike(op(Op.COORDINATE, scene.corners.pointer, points.pointer, 1));
    return scene.grid.maskOf(points.minus(rows).minus(scene.corners.width).on(scene.grid));
  };
  return corners.isExact ? cellsOf(corners) : cellsOf(corners.sure).upTo(cellsOf(corners.possible));
}

/** The dots by the first cell that each touches. Bit 0 of the index says that they lie half a cell to its right, and bit 1 below. */
const anchorsOf = ({ cells, edges, corners }: Dots): Fact<Mask>[] => [
  cells,
  formula((scene) => scene.get(edges).right),
  formula((scene) => scene.get(edges).down),
  formula((scene) => cellsAboveLeft(scene, scene.get(corners))),
];

/** How many dots a region holds. One counts for the first cell that it touches. */
export function dotsIn(dots: Dots): Measure {
  return anchorsOf(dots)
    .map(count)
    .reduce((some, next) => sum(some, next));
}

/** For a finished region with one sure dot: how many half cells, across and down, that lies from the middle of its box. */
export function offCentre(dots: Dots): Measure {
  const anchors = anchorsOf(dots);
  return (places, scene) => {
    const regions = regionsIn(places);
    const lists = anchors.map((cells) => scene.get(cells).list());
    const doubled = (cells: Column, isRow: number): Column =>
      cells.alike(op(Op.COORDINATE, regions.grid.pointer, regions.grid.operandOf(cells), isRow)).times(2);
    const [across, down] = [Op.WIDTH, Op.HEIGHT].map((extent, isRow) => {
      const middle = doubled(regions.fields(Op.CORNER), isRow).plus(regions.fields(extent)).minus(1);
      const offset = lists.reduce(
        (rest, cells, kind) =>
          rest.minus(
            doubled(cells, isRow)
              .plus((kind >> isRow) & 1)
              .grouped("sum", regions.idsAt(cells), regions.length, 0),
          ),
        middle,
      );
      return offset.max(offset.times(-1));
    });
    return exact(across.plus(down), dotsIn(dots)(places, scene).least.equals(1).and(closedAmong(places)));
  };
}
