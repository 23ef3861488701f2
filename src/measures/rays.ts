// Measures that look from a cell in one direction.
import { Direction, type Plane } from "../board/board.js";
import type { Column } from "../engine/column.js";
import type { Links } from "../engine/links.js";
import { op } from "../engine/machine.js";
import type { Mask } from "../engine/mask.js";
import * as Op from "../engine/ops.js";
import type { Scene } from "../engine/scene.js";
import type { Fact } from "../facts/fact.js";
import { counted, type Interval, type Measure } from "./measure.js";
import { placesAt, together } from "./places.js";

/** A `Direction`, or a plane that holds one for each cell. A cell without an arrow lacks the measure. */
export type Heading = number | Plane;

/** The four, from up to right. */
export const DIRECTIONS: readonly number[] = [1, 2, 3, 4];

/** @internal For each cell, the nearest other of the sure ones in `targets` that way, or -1. */
export function nextIn(targets: Mask, cells: Column, direction: number): Column {
  const { grid } = targets;
  const table = op(Op.NEXT_IN, grid.pointer, targets.pointer, direction);
  return cells.alike(op(Op.GATHER, table, 1, grid.operandOf(cells), -1)).on(grid);
}

/** For cells of one row or column. */
function stepsBetween(from: Column, to: Column, direction: number): Column {
  const difference = direction & 1 ? from.minus(to) : to.minus(from);
  if (direction > Direction.down) return difference;
  return from.alike(op(Op.COORDINATE, from.grid!.pointer, difference.max(0).pointer, 1));
}

/** One of four columns for each row, by its direction, and `none` without one. */
export const byDirection = (directions: Column, columnFor: (direction: number) => Column, none: number): Column =>
  DIRECTIONS.reduce<Column | number>(
    (others, direction) => directions.equals(direction).choose(columnFor(direction), others),
    none,
  ) as Column;

function headed(scene: Scene, cells: Column, heading: Heading, columnFor: (direction: number) => Column): Column {
  if (typeof heading !== "number") return byDirection(scene.plane(heading).atCells(cells), columnFor, -1);
  if (DIRECTIONS.includes(heading)) return columnFor(heading);
  throw new TypeError(`${heading} is no direction`);
}

/** How many steps some links lead straight on from a point. */
export function reach(linksFact: Fact<Links>, heading: Heading): Measure {
  return (places, scene) => {
    const [cells, links] = [places.cells(), scene.get(linksFact)];
    const amount = (some: Links): Column =>
      headed(scene, cells, heading, (direction) => {
        const leading = some.leading()[direction - 1];
        return stepsBetween(cells, nextIn(leading.not(), cells, direction), direction).and(leading.at(cells));
      });
    const interval = counted(amount(links.sure), links.isExact, () => amount(links.possible));
    return { ...interval, applies: typeof heading === "number" ? undefined : interval.least.above(-1) };
  };
}

/** How many steps lead from a cell to the nearest other of some cells. It lacks that if there is none. */
export function stepsToNext(cellsFact: Fact<Mask>, heading: Heading): Measure {
  return (places, scene) => {
    const [cells, targets] = [places.cells(), scene.get(cellsFact)];
    const amount = (some: Mask): Column =>
      headed(scene, cells, heading, (direction) => {
        const next = nextIn(some, cells, direction);
        return stepsBetween(cells, next, direction).or(next.below(0));
      });
    const most = amount(targets);
    const next = headed(scene, cells, heading, (direction) => nextIn(targets, cells, direction));
    const least = targets.isExact ? most : amount(targets.possible);
    return { least, most, applies: most.above(0), isCount: true, paint: (brush) => brush.points(next) };
  };
}

/** @internal A measure of the cells that `find` gives, where it gives the same one however the board is finished. */
export function ofFound(scene: Scene, targets: Mask, find: (some: Mask) => Column, measure: Measure): Interval {
  const found = find(targets);
  const cells = found.max(0).on(targets.grid);
  const { least, most, applies, isCount } = measure(placesAt(cells), scene);
  const isSure = targets.isExact ? undefined : find(targets.possible).equals(found);
  return {
    least,
    most,
    applies: together(found.above(-1), isSure, applies),
    isCount,
    paint: (brush) => brush.points(found),
  };
}

/** A measure of the nearest other of some cells. Among `allCells`, that is a neighbour. */
export function ofNext(cellsFact: Fact<Mask>, heading: Heading, measure: Measure): Measure {
  return (places, scene) => {
    const cells = places.cells();
    const find = (some: Mask): Column => headed(scene, cells, heading, (direction) => nextIn(some, cells, direction));
    return ofFound(scene, scene.get(cellsFact), find, measure);
  };
}
