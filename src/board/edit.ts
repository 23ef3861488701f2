import { Direction, type Board, type BoardPlane, type Plane } from "./board.js";
import { quote } from "./errors.js";
import { edgeOf, isFrame } from "./geometry.js";

export type Side = "up" | "down" | "left" | "right";

function planeOf(board: Board, name: string, on: Plane["on"]): BoardPlane {
  const candidates = Object.values(board.planes).filter((plane) => plane.on === on);
  const plane = candidates.find((candidate) => candidate.name === name);
  if (plane) return plane;
  const known = candidates.map((candidate) => candidate.name).join(", ") || "none";
  throw new RangeError(`${board.genre} has no plane ${quote(name)} on ${on}; it has: ${known}`);
}

function within(what: string, value: number, min: number, max: number): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw new RangeError(`${what} must be a whole number from ${min} to ${max}, not ${quote(value)}`);
}

function cellAt(board: Board, row: number, col: number): number {
  return within("row", row, 0, board.rows - 1) * board.cols + within("col", col, 0, board.cols - 1);
}

function edgeAt(board: Board, row: number, col: number, side: Side): number {
  if (!(Direction[side] > 0)) throw new RangeError(`side must be up, down, left or right, not ${quote(side)}`);
  return edgeOf(board, cellAt(board, row, col), Direction[side]);
}

/** A cell's value in a plane. Rows and columns count from 0. */
export function getCell(board: Board, plane: string, row: number, col: number): number {
  return planeOf(board, plane, "cells").values[cellAt(board, row, col)];
}

/** Sets a cell's value. Throws a RangeError, and changes nothing, if the plane, place or value does not exist. */
export function setCell(board: Board, plane: string, row: number, col: number, value: number): void {
  const { values, min, max } = planeOf(board, plane, "cells");
  values[cellAt(board, row, col)] = within(`a value of ${plane}`, value, min, max);
}

/** The value of the edge on one side of a cell. */
export function getEdge(board: Board, plane: string, row: number, col: number, side: Side): number {
  return planeOf(board, plane, "edges").values[edgeAt(board, row, col, side)];
}

/** Sets the edge on one side of a cell, with the checks of `setCell`. Only fences go on the frame. */
export function setEdge(board: Board, plane: string, row: number, col: number, side: Side, value: number): void {
  const { values, min, max, holds } = planeOf(board, plane, "edges");
  const edge = edgeAt(board, row, col, side);
  if (value !== 0 && holds !== "fences" && isFrame(board, edge)) {
    throw new RangeError(`${plane} cannot be set on the frame (row ${row}, col ${col}, ${side})`);
  }
  values[edge] = within(`a value of ${plane}`, value, min, max);
}
