// How forcing passes through regions, and where it ends: in marks on the blanks of a plane.
import { Mark, type Plane } from "../board/board.js";
import type { Column } from "../engine/column.js";
import { forcing } from "../engine/forcing.js";
import { Links } from "../engine/links.js";
import { effect, op } from "../engine/machine.js";
import type { Mask } from "../engine/mask.js";
import * as Op from "../engine/ops.js";
import type { Regions } from "../engine/regions.js";
import type { Scene } from "../engine/scene.js";

/** The values that put a place into a set and keep it out, where just one does. */
type Values = readonly [inside?: number, outside?: number];

function written(scene: Scene, plane: Plane, set: Mask, values: Values, placesOf: (points: Column) => Column): Mask {
  const force = forcing(1, (points, isIn) => {
    const value = values[+!isIn];
    if (value) effect(Op.MARK_BLANKS, scene.draftOf(plane), placesOf(points.and(set.undecided).list()).pointer, value);
  });
  return set.forcedBy(force);
}

/** For the cells that have a value from `least` to `most` in a plane. */
export function forcedInPlane(scene: Scene, plane: Plane, cells: Mask, least: number, most: number): Mask {
  if (!scene.isForcing) return cells;
  const { holds, max } = scene.genre.planes[scene.indexOf(plane)];
  const isMark = most === Mark.drawn && max === Mark.ruledOut && (holds === "shading" || holds === "lights");
  return written(scene, plane, cells, [least === most ? least : 0, isMark ? Mark.ruledOut : 0], (points) => points);
}

/** For the links that are drawn in a plane, across its edges or between the corners at their ends. */
export function forcedOnEdges(scene: Scene, plane: Plane, { right, down }: Links): Links {
  const { holds, max } = scene.genre.planes[scene.indexOf(plane)];
  // A line that may be double is not known to be single.
  const values: Values = holds === "borders" || max === Mark.ruledOut ? [Mark.drawn, Mark.ruledOut] : [];
  const { grid } = right;
  const { width, area } = scene.grid;
  const rowsOf = (points: Column): Column => points.alike(op(Op.COORDINATE, grid.pointer, points.pointer, 1));
  const vertical = (edges: Column): Column => edges.plus(op(Op.PLUS, area, width));
  const [rightEdges, downEdges]: ((points: Column) => Column)[] =
    grid === scene.grid
      ? [(cells) => vertical(cells.plus(rowsOf(cells)).plus(1)), (cells) => cells.plus(width)]
      : [(corners) => corners.minus(rowsOf(corners)), vertical];
  return /^(lines|fences|borders)$/.test(holds)
    ? new Links(written(scene, plane, right, values, rightEdges), written(scene, plane, down, values, downEdges))
    : new Links(right, down);
}

/** The pairs that regions join, with both bounds, in terms of the sets that can be forced. */
export function forcedLinksOf({ members, joins }: Regions): Links {
  const pairs = Links.within(members);
  return joins ? pairs.and(joins) : pairs;
}

/** Keeps the regions of some rows from taking in any more cells or, given `unwanted`, any more of those. */
export function forceClosed(regions: Regions, rows: Column, unwanted?: Mask): void {
  const { members, joins, grid, diagonal } = regions;
  if (diagonal || !(members.forcing ?? joins?.right.forcing)) return;
  const inside = regions.cellsOf(rows);
  const others = unwanted ? regions.meeting(unwanted).or(unwanted) : grid.all;
  const pairs = Links.within(grid.all);
  const near = (joins?.sure.and(pairs) ?? pairs).touching(inside).ends();
  members.force(near.and(others), false);
  if (!joins) return;
  const sides = Links.within(members.sure).leading(others);
  const between = Links.leaving(sides.map((cells) => cells.and(inside)));
  joins.force(between.without(regions.unparted(between)), false);
}
