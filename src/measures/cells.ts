// Measures of cells.
import { Direction, type Plane } from "../board/board.js";
import { arrows, numbers } from "../board/planes.js";
import { Column, tabulated } from "../engine/column.js";
import { Links } from "../engine/links.js";
import { op } from "../engine/machine.js";
import type { Mask } from "../engine/mask.js";
import * as Op from "../engine/ops.js";
import type { Regions } from "../engine/regions.js";
import type { Scene } from "../engine/scene.js";
import { formula, valuesIn, type Fact, type Source } from "../facts/fact.js";
import { embedded } from "../facts/grids.js";
import { columnsOf, rowsOf } from "../facts/regions.js";
import { constant, counted, exact, held, mapped, sum, type Interval, type Measure } from "./measure.js";
import { placesAt, placesIn, regionsIn, together, type Places, type Subject } from "./places.js";
import { size } from "./regions.js";

/** A cell's value, blank or not. On an unfinished board, a cell that the player has left blank has none yet. */
export function value(source: Source): Measure {
  return (places, scene) => {
    const values = valuesIn(scene, source);
    const found = values.atCells(places.cells());
    return exact(found, scene.unfinished && values.isOpen ? found.differs(values.blank) : undefined);
  };
}

function coordinate(places: Places, isRow: number): Interval {
  const cells = places.cells();
  return exact(cells.alike(op(Op.COORDINATE, cells.grid!.pointer, cells.pointer, isRow)));
}

/** A place's row, from 0. */
export const row: Measure = (places) => coordinate(places, 1);
/** A place's column, from 0. */
export const column: Measure = (places) => coordinate(places, 0);

/** The board's width, as a limit. */
export const boardWidth: Measure = (places, scene) => constant(places, scene.grid.width);
export const boardHeight: Measure = (places, scene) => constant(places, scene.grid.height);

/** The value of a plane on the board, as a limit. */
export function boardValue(plane: Plane): Measure {
  return (places, scene) => constant(places, scene.plane(plane).single());
}

/** How many of some sets a cell lies in. */
export function howMany(...sets: [Fact<Mask>, ...Fact<Mask>[]]): Measure {
  return (places, scene) => {
    const masks = sets.map((set) => scene.get(set));
    const amount = (some: Mask[]): Column => Column.sum(some.map((mask) => mask.at(places.cells()).and(1)));
    return counted(
      amount(masks),
      masks.every(({ isExact }) => isExact),
      () => amount(masks.map(({ possible }) => possible)),
    );
  };
}

/** How many of some links meet at a cell or a corner. */
export function linksAt(linksFact: Fact<Links>): Measure {
  return (places, scene) => {
    const links = scene.get(linksFact);
    const amount = (some: Links): Column => some.exitsAt(places.cells()).combine(Op.BIT_COUNT, 15);
    const interval = counted(amount(links), links.isExact, () => amount(links.possible));
    return held(interval, (rows, isMost) => links.forceAt(links.grid.maskOf(places.cells(), rows), isMost));
  };
}

/** Counts a set's sure cells and then its possible ones, with an operation that takes the set and the cells. */
function countAround(cells: Column, set: Mask, code: number, extra = 0): Interval {
  const { grid } = set;
  const amount = ({ pointer }: Mask): Column =>
    cells.alike(op(code, grid.pointer, pointer, grid.operandOf(cells), extra));
  return counted(amount(set), set.isExact, () => amount(set.possible));
}

// In the square of nine around a cell, a bit for each in reading order.
const SIDES = 0b010_101_010;
const RING = 0b111_101_111;
/** @internal */
export const AT_TOP_LEFT = 0b000_011_011;
const CLOCKWISE = [0, 1, 2, 5, 8, 7, 6, 3];

function countInSquare(cellsFact: Fact<Mask>, which: number): Measure {
  return (places, scene) => {
    const cells = scene.get(cellsFact);
    const squares = countAround(places.cells(), cells, Op.RING_AT);
    return held({ ...mapped(squares, (bits) => bits.combine(Op.BIT_COUNT, which)), isCount: true }, (rows, isMost) => {
      const centres = cells.grid.maskOf(places.cells(), rows);
      const near = CLOCKWISE.filter((bit) => (which >> bit) & 1).map((bit) =>
        centres.beside(1 - (bit % 3), 1 - Math.floor(bit / 3)),
      );
      cells.force(
        near.reduce((some, next) => some.or(next)),
        isMost,
      );
    });
  };
}

/** How many of some cells share a side with a cell. */
export const neighbours = (cells: Fact<Mask>): Measure => countInSquare(cells, SIDES);

/** How many of some cells are among the eight around a cell. */
export const around = (cells: Fact<Mask>): Measure => countInSquare(cells, RING);

/** How many of some cells meet at a corner. */
export function cellsAtCorner(cells: Fact<Mask>): Measure {
  return countInSquare(
    formula((scene) => embedded(scene, scene.get(cells))),
    AT_TOP_LEFT,
  );
}

/**
 * 1 if a cell's number, or its value in `plane`, fits the ring of eight around it, and else 0. The pure function `fits` is told
 * the number and which of the eight are among `cells`: a bit for each, clockwise from the top left.
 */
export function ringFits(cells: Fact<Mask>, fits: (number: number, ring: number) => boolean, plane = numbers): Measure {
  const ringOf = (square: number): number => CLOCKWISE.reduce((ring, bit, i) => ring | (((square >> bit) & 1) << i), 0);
  // Bit 0 says whether every way of deciding the ring fits, and bit 1 whether any does.
  const outcomes = tabulated((number, squares) => {
    const [sure, open] = [ringOf(squares), ringOf(squares >> 9) & ~ringOf(squares)];
    let [all, some] = [true, false];
    for (let added = open, isLast = false; !isLast && (all || !some); added = (added - 1) & open) {
      if (fits(number, sure | added)) some = true;
      else all = false;
      isLast = added === 0;
    }
    return +all + 2 * +some;
  });
  return (places, scene) => {
    const { least, most } = countAround(places.cells(), scene.get(cells), Op.RING_AT);
    const found = outcomes(
      scene.plane(plane).atCells(places.cells()),
      most === least ? least : most.times(512).or(least),
    );
    return most === least ? exact(found.and(1)) : { least: found.and(1), most: found.min(1) };
  };
}

/** How many of a cell's sides some links between corners run along. */
export function sides(linksFact: Fact<Links>): Measure {
  return (places, scene) => {
    const [cells, links] = [places.cells(), scene.get(linksFact)];
    const amount = ({ right, down }: Links): Column =>
      cells.alike(
        op(Op.SIDES_AT, scene.grid.pointer, scene.corners.operandOf(right), down.pointer, scene.grid.operandOf(cells)),
      );
    return held(
      counted(amount(links), links.isExact, () => amount(links.possible)),
      (rows, isMost) => {
        const corners = embedded(scene, scene.grid.maskOf(cells, rows));
        links.force(new Links(corners.or(corners.beside(0, -1)), corners.or(corners.beside(-1, 0))), isMost);
      },
    );
  };
}

/** A cell itself, and the cells of a set that it sees in four directions, up to the first that is not one. */
export function view(cellsFact: Fact<Mask>): Measure {
  const runs = [rowsOf(cellsFact), columnsOf(cellsFact)];
  return (places, scene) => ({
    ...mapped(countAround(places.cells(), scene.get(cellsFact), Op.SIGHT), (seen) => seen.plus(1)),
    isCount: true,
    paint: (brush) => runs.forEach((fact) => brush.regions(scene.get(fact), scene.get(fact).idsAt(places.cells()))),
  });
}

/** How many of some cells lie in the direction of a cell's arrow, as far as the frame. */
export function alongArrow(cellsFact: Fact<Mask>, plane: Plane = arrows): Measure {
  return (places, scene) => {
    const cells = places.cells();
    const directions = scene.plane(plane).atCells(cells);
    const interval = countAround(cells, scene.get(cellsFact), Op.COUNT_ALONG, directions.pointer);
    return { ...interval, paint: (brush) => brush.rays(cells, directions) };
  };
}

const aimedAt = (places: Places, scene: Scene, plane: Plane): Column =>
  places.cells().step(scene.plane(plane).atCells(places.cells()));

/** 1 if a cell's arrow points at one of some cells, right beside it, and else 0. */
export function ahead(cellsFact: Fact<Mask>, plane: Plane = arrows): Measure {
  return (places, scene) => {
    const [targets, cells] = [aimedAt(places, scene, plane), scene.get(cellsFact)];
    const least = cells.at(targets).and(1);
    return held({ least, most: cells.isExact ? least : cells.possible.at(targets).and(1) }, (rows, isMost) =>
      cells.force(cells.grid.maskOf(targets, rows), isMost),
    );
  };
}

/** @internal */
export function throughRegion(
  scene: Scene,
  subject: Subject,
  measure: Measure,
  cells: Column,
): [Interval, Regions, Column] {
  const places = placesIn(scene, subject);
  const regions = regionsIn(places);
  const ids = regions.idsAt(cells);
  const interval = measure(places, scene);
  const applies = together(places.applies, interval.applies)?.at(ids, 0) ?? ids.above(-1);
  const ofCells = { ...mapped(interval, (values) => values.at(ids)), applies, isCount: interval.isCount };
  const { hold } = interval;
  if (hold?.least !== interval.least) return [ofCells, regions, ids];
  return [held(ofCells, (rows, isMost) => hold(rows.grouped("min", ids, regions.length, 0), isMost)), regions, ids];
}

/** A measure of the region that a cell lies in, if it lies in one. */
export function ofRegion(regions: Subject, measure: Measure): Measure {
  return (places, scene) => throughRegion(scene, regions, measure, places.cells())[0];
}

/** A measure of the region, if any, right beside a cell in its arrow's direction. */
export function ofTarget(subject: Subject, measure: Measure, plane: Plane = arrows): Measure {
  return (places, scene) => {
    const [interval, regions, ids] = throughRegion(scene, subject, measure, aimedAt(places, scene, plane));
    // Forcing through it would cost a third more time, and catch little more.
    return { ...interval, hold: undefined, paint: (brush) => brush.regions(regions, ids) };
  };
}

/** The size of the region that a cell lies in. One that lies in none breaks every bound. */
export function regionSize(regionsFact: Fact<Regions>): Measure {
  return (places, scene) => {
    const cells = places.cells();
    const [interval, regions, ids] = throughRegion(scene, regionsFact, size, cells);
    const { members } = regions;
    const applies = members.isExact ? undefined : members.undecided.at(cells).equals(0);
    return { ...interval, applies, mayBeMissing: true, paint: (brush) => brush.regions(regions, ids) };
  };
}

/** Which region a place lies in, for telling places apart. */
export function whichOf(regionsFact: Fact<Regions>): Measure {
  return (places, scene) => {
    const ids = scene.get(regionsFact).idsAt(places.cells());
    return exact(ids, ids.above(-1));
  };
}

/** For a column of cells, the corner that lies `dx` and `dy`, each 0 or 1, from the top left one. */
export function cornersAt(cells: Column, scene: Scene, dx = 0, dy = 0): Column {
  const corners = cells.plus(row(placesAt(cells), scene).least).plus(dx);
  return (dy ? corners.plus(scene.corners.width) : corners).on(scene.corners);
}

/** How many of some cells lie in the unbroken lines that lead away from a cell in four directions. */
export function seenFrom(cellsFact: Fact<Mask>): Measure {
  const [rows, columns] = [rowsOf(cellsFact), columnsOf(cellsFact)];
  const seen = sum(view(cellsFact), -1);
  return (places, scene) => ({
    ...seen(places, scene),
    paint(brush) {
      for (const way of [Direction.up, Direction.down, Direction.left, Direction.right]) {
        const runs = scene.get(way > Direction.down ? rows : columns);
        brush.regions(runs, runs.idsAt(places.cells().step(way)));
      }
    },
  });
}
