// Measures that tie clues outside the grid to their rows and columns.
import { Direction, type Plane } from "../board/board.js";
import type { Column } from "../engine/column.js";
import { op } from "../engine/machine.js";
import type { Mask } from "../engine/mask.js";
import * as Op from "../engine/ops.js";
import type { Scene } from "../engine/scene.js";
import { allCells } from "../facts/cells.js";
import { valuesIn, type Fact, type Source } from "../facts/fact.js";
import { columnsOf, rowsOf } from "../facts/regions.js";
import { throughRegion } from "./cells.js";
import { counted, exact, type Measure } from "./measure.js";
import type { Places } from "./places.js";
import { byDirection, nextIn, ofFound } from "./rays.js";

/** For places outside the grid: the nearest cell, and the `Direction` in which it lies. */
function facing(places: Places, scene: Scene): [cells: Column, directions: Column] {
  const { sides = 4, depth = 1 } = scene.outsidePlane;
  const outside = scene.outside.operandOf(places.cells());
  const [cells, directions] = [0, 1].map((isDirection) =>
    places.cells().alike(op(Op.FACING, scene.grid.pointer, outside, sides, depth === "half" ? 0 : depth, isDirection)),
  );
  return [cells.on(scene.grid), directions];
}

/** A measure of the row or column that a place outside the grid faces or, with `cells`, of the run of those next to it. */
export function ofLine(measure: Measure, cells: Fact<Mask> = allCells): Measure {
  const [rows, columns] = [rowsOf(cells), columnsOf(cells)];
  return (places, scene) => {
    const [firsts, directions] = facing(places, scene);
    const isLevel = directions.above(Direction.down);
    const [row, rowRegions, rowIds] = throughRegion(scene, rows, measure, firsts);
    const [column, columnRegions, columnIds] = throughRegion(scene, columns, measure, firsts);
    const least = isLevel.choose(row.least, column.least);
    return {
      least,
      most: row.most === row.least ? least : isLevel.choose(row.most, column.most),
      applies: isLevel.choose(row.applies!, column.applies!),
      isCount: row.isCount,
      paint(brush) {
        brush.regions(rowRegions, isLevel.choose(rowIds, -1));
        brush.regions(columnRegions, isLevel.choose(-1, columnIds));
      },
    };
  };
}

/** A measure of the first of some cells that is seen from a place outside the grid. */
export function ofFirst(cellsFact: Fact<Mask>, measure: Measure): Measure {
  return (places, scene) => {
    const [firsts, directions] = facing(places, scene);
    const find = (some: Mask): Column =>
      some.at(firsts).choose(
        firsts,
        byDirection(directions, (direction) => nextIn(some, firsts, direction), -1),
      );
    return ofFound(scene, scene.get(cellsFact), find, measure);
  };
}

/** How many numbers, seen from a place outside the grid, are greater than all before them and than 0. */
export function skyline(source: Source): Measure {
  return (places, scene) => {
    const values = valuesIn(scene, source);
    scene.grid.operandOf(values);
    const [firsts, directions] = facing(places, scene);
    const isOpen = scene.unfinished && values.isOpen;
    const seen = (atBlank: number): Column =>
      firsts.alike(
        op(Op.RISES, scene.grid.pointer, values.numbers().pointer, firsts.pointer, directions.pointer, atBlank),
      );
    // A blank may come to hide all behind it, or to be seen and hide nothing.
    return {
      ...counted(seen(isOpen ? -1 : 0), !isOpen, () => seen(1)),
      paint: (brush) => brush.rays(firsts, directions),
    };
  };
}

/** The number before a region's first cell, `Direction.up` or `left` of it: in a plane on cells or, at the frame, in one outside. */
export function clueBefore(direction: number, inside: Plane, outside: Plane): Measure {
  return (places, scene) => {
    const { sides = 4, depth = 1 } = scene.outsidePlane;
    if (depth !== 1 || (direction !== Direction.up && direction !== Direction.left))
      throw new TypeError("clueBefore looks up or left, at clues outside the grid that are one deep");
    const { grid } = scene;
    const firsts = places.cells();
    const before = firsts.step(direction);
    const isLevel = direction === Direction.left;
    const lines = firsts.alike(op(Op.COORDINATE, grid.pointer, grid.operandOf(firsts), +isLevel));
    const slots = isLevel ? lines.plus(op(Op.PLUS, grid.width, sides === 4 ? grid.width : 0)) : lines;
    const atFrame = before.below(0);
    const beyond = atFrame.choose(slots, -1).on(scene.outside);
    const found = atFrame.choose(scene.plane(outside).atCells(beyond), scene.plane(inside).atCells(before));
    return {
      ...exact(found, found.above(-1)),
      isClue: true,
      paint: (brush) => [before, beyond].forEach((points) => brush.points(points)),
    };
  };
}
