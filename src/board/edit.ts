// Reading and changing a board by rows and columns, which count from 0.
import { Direction, blankOf, type Board, type BoardPlane, type Plane, type Size } from "./board.js";
import { quote } from "./errors.js";
import { SIDES, edgeOf, isFrame, lengthOf, marginsOf, mayLieOnFrame, spotOf } from "./geometry.js";
import type { Placing, Side } from "./geometry.js";
import type { PlaneOf, Spelt } from "./names.js";

export type { Side };

function planeOf(board: Board, name: string, on: Plane["on"]): BoardPlane {
  const candidates = Object.values(board.planes).filter((plane) => plane.on === on);
  const plane = candidates.find((candidate) => candidate.name === name);
  if (plane) return plane;
  const known = candidates.map((candidate) => candidate.name).join(", ") || "none";
  const where = on === "outside" ? "outside the grid" : on === "board" ? "for the whole board" : `on ${on}`;
  throw new RangeError(`${board.genre} has no plane ${quote(name)} ${where}; it has: ${known}`);
}

/** @internal */
export function within(what: string, value: number, min: number, max: number): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw new RangeError(`${what} must be a whole number from ${min} to ${max}, not ${quote(value)}`);
}

function cellAt({ cols, rows }: Size, row: number, col: number): number {
  return within("row", row, 0, rows - 1) * cols + within("col", col, 0, cols - 1);
}

function cornerAt({ cols, rows }: Size, row: number, col: number): number {
  return cellAt({ cols: cols + 1, rows: rows + 1 }, row, col);
}

function edgeAt(board: Board, row: number, col: number, side: Side): number {
  if (!SIDES.includes(side)) throw new RangeError(`side must be up, down, left or right, not ${quote(side)}`);
  return edgeOf(board, cellAt(board, row, col), Direction[side]);
}

function outsideAt(board: Board, plane: BoardPlane, side: Side, line: number, depth: number): number {
  const margins = marginsOf(plane, board).filter((margin) => margin.depth > 0);
  const margin = margins.find((candidate) => candidate.side === side);
  if (!margin) throw new RangeError(`side must be ${margins.map((one) => one.side).join(" or ")}, not ${quote(side)}`);
  const first = margin.start + within("line", line, 0, margin.lines - 1) * margin.depth;
  return first + within("depth", depth, 0, margin.depth - 1);
}

function put(board: Board, plane: BoardPlane, index: number, value: number): void {
  if (value !== blankOf(plane) && !mayLieOnFrame(plane) && isFrame(board, plane, index)) {
    const { row, col, side } =
      plane.on === "edges" ? spotOfEdge(board, index) : { side: "corner", ...spotOfCorner(board, index) };
    throw new RangeError(`${plane.name} cannot be set on the frame (row ${row}, col ${col}, ${side})`);
  }
  plane.values[index] = within(`a value of ${plane.name}`, value, plane.min, plane.max);
}

/** A cell's value in a plane. */
export function getCell<G extends string, Name extends string>(
  board: Board<G>,
  plane: Spelt<Name, PlaneOf<G>>,
  row: number,
  col: number,
): number {
  return planeOf(board, plane, "cells").values[cellAt(board, row, col)];
}

/** Sets a cell's value. Like every setter it throws a RangeError, and changes nothing, if the plane, place or value does not exist. */
export function setCell<G extends string, Name extends string>(
  board: Board<G>,
  plane: Spelt<Name, PlaneOf<G>>,
  row: number,
  col: number,
  value: number,
): void {
  put(board, planeOf(board, plane, "cells"), cellAt(board, row, col), value);
}

/** The value of the edge on one side of a cell. */
export function getEdge<G extends string, Name extends string>(
  board: Board<G>,
  plane: Spelt<Name, PlaneOf<G>>,
  row: number,
  col: number,
  side: Side,
): number {
  return planeOf(board, plane, "edges").values[edgeAt(board, row, col, side)];
}

/** Only fences, and planes whose `frame` says so, go on the frame. */
export function setEdge<G extends string, Name extends string>(
  board: Board<G>,
  plane: Spelt<Name, PlaneOf<G>>,
  row: number,
  col: number,
  side: Side,
  value: number,
): void {
  put(board, planeOf(board, plane, "edges"), edgeAt(board, row, col, side), value);
}

/** The value at the top left corner of a cell. The last corners have the row `rows` and the column `cols`. */
export function getCorner<G extends string, Name extends string>(
  board: Board<G>,
  plane: Spelt<Name, PlaneOf<G>>,
  row: number,
  col: number,
): number {
  return planeOf(board, plane, "corners").values[cornerAt(board, row, col)];
}

export function setCorner<G extends string, Name extends string>(
  board: Board<G>,
  plane: Spelt<Name, PlaneOf<G>>,
  row: number,
  col: number,
  value: number,
): void {
  put(board, planeOf(board, plane, "corners"), cornerAt(board, row, col), value);
}

/** The value outside the grid, on one side of the row or column `line`. A depth of 0 is next to the grid. */
export function getOutside<G extends string, Name extends string>(
  board: Board<G>,
  plane: Spelt<Name, PlaneOf<G>>,
  side: Side,
  line: number,
  depth = 0,
): number {
  const found = planeOf(board, plane, "outside");
  return found.values[outsideAt(board, found, side, line, depth)];
}

export function setOutside<G extends string, Name extends string>(
  board: Board<G>,
  plane: Spelt<Name, PlaneOf<G>>,
  side: Side,
  line: number,
  value: number,
  depth = 0,
): void {
  const found = planeOf(board, plane, "outside");
  put(board, found, outsideAt(board, found, side, line, depth), value);
}

/** A value for the whole board. */
export function getBoardValue<G extends string, Name extends string>(
  board: Board<G>,
  plane: Spelt<Name, PlaneOf<G>>,
): number {
  return planeOf(board, plane, "board").values[0];
}

export function setBoardValue<G extends string, Name extends string>(
  board: Board<G>,
  plane: Spelt<Name, PlaneOf<G>>,
  value: number,
): void {
  put(board, planeOf(board, plane, "board"), 0, value);
}

function spotWithin(size: Size, placing: Placing, index: number): ReturnType<typeof spotOf> {
  return spotOf(size, placing, within("the index", index, 0, lengthOf(placing, size) - 1));
}

/** An edge's index as `getEdge` takes it: above or left of a cell, except along the bottom and the right of the frame. */
export function spotOfEdge(size: Size, edge: number): { row: number; col: number; side: Side } {
  const { row, col, vertical } = spotWithin(size, { on: "edges" }, edge);
  if (vertical) return col < size.cols ? { row, col, side: "left" } : { row, col: col - 1, side: "right" };
  return row < size.rows ? { row, col, side: "up" } : { row: row - 1, col, side: "down" };
}

/** A corner's index as `getCorner` takes it. */
export function spotOfCorner(size: Size, corner: number): { row: number; col: number } {
  const { row, col } = spotWithin(size, { on: "corners" }, corner);
  return { row, col };
}

/** An index outside the grid as `getOutside` takes it. */
export function spotOfOutside(board: Board, index: number): { side: Side; line: number; depth: number } {
  const plane = Object.values(board.planes).find(({ on }) => on === "outside");
  if (!plane) throw new RangeError(`${board.genre} has no plane outside the grid`);
  const { row, col, vertical } = spotWithin(board, plane, index);
  const [line, away, length] = vertical ? [row, col, board.cols] : [col, row, board.rows];
  return { side: SIDES[2 * +vertical + +(away > 0)], line, depth: away < 0 ? -1 - away : away - length };
}
