// Where the values of each kind of plane lie.
import { Direction, type Plane, type Size } from "./board.js";

export type Side = "up" | "down" | "left" | "right";

export const SIDES: readonly Side[] = ["up", "down", "left", "right"];

/** What decides where a plane's values lie. */
export type Placing = Pick<Plane, "on" | "sides" | "depth">;

export function edgeCount({ cols, rows }: Size): number {
  return 2 * cols * rows + cols + rows;
}

/** Horizontal edges come first; this is the index of the first vertical one. */
export function firstVerticalEdge({ cols, rows }: Size): number {
  return (rows + 1) * cols;
}

/** The values on one side of the grid: from `start` on, `depth` for each of `lines` rows or columns, the nearest first. */
export interface Margin {
  readonly side: Side;
  readonly start: number;
  readonly lines: number;
  readonly depth: number;
}

const depthOf = ({ depth = 1 }: Placing, length: number): number => (depth === "half" ? (length + 1) >> 1 : depth);

/** One for each of `SIDES`. A side that a plane lacks has no depth. */
export function marginsOf(placing: Placing, { cols, rows }: Size): Margin[] {
  const far = placing.sides === 2 ? 0 : 1;
  const upright = depthOf(placing, rows);
  const level = depthOf(placing, cols);
  const firstLeft = cols * upright * (1 + far);
  return [
    { side: "up", start: 0, lines: cols, depth: upright },
    { side: "down", start: cols * upright, lines: cols, depth: far * upright },
    { side: "left", start: firstLeft, lines: rows, depth: level },
    { side: "right", start: firstLeft + rows * level, lines: rows, depth: far * level },
  ];
}

export function lengthOf(placing: Placing, size: Size): number {
  const { on } = placing;
  const { cols, rows } = size;
  if (on === "cells") return cols * rows;
  if (on === "edges") return edgeCount(size);
  if (on === "corners") return (cols + 1) * (rows + 1);
  if (on === "board") return 1;
  return (cols * depthOf(placing, rows) + rows * depthOf(placing, cols)) * (placing.sides === 2 ? 1 : 2);
}

/** The index of the edge on one side of a cell. */
export function edgeOf(size: Size, cell: number, direction: number): number {
  if (direction <= Direction.down) return direction === Direction.up ? cell : cell + size.cols;
  return firstVerticalEdge(size) + cell + Math.floor(cell / size.cols) + direction - Direction.left;
}

export const edgesAround = (size: Size, cell: number): number[] => [1, 2, 3, 4].map((way) => edgeOf(size, cell, way));

/** The cells on the two sides of an edge, with -1 for one off the board. */
export function cellsBeside(size: Size, edge: number): [before: number, after: number] {
  const { cols, rows } = size;
  const offset = edge - firstVerticalEdge(size);
  if (offset < 0) return [Math.max(edge - cols, -1), edge < cols * rows ? edge : -1];
  const cell = offset - Math.floor(offset / (cols + 1));
  const col = offset % (cols + 1);
  return [col > 0 ? cell - 1 : -1, col < cols ? cell : -1];
}

/** The next cell in a direction, or -1 off the board. */
export function neighbourOf({ cols, rows }: Size, cell: number, direction: number): number {
  if (direction === Direction.up) return cell < cols ? -1 : cell - cols;
  if (direction === Direction.down) return cell + cols < cols * rows ? cell + cols : -1;
  if (direction === Direction.left) return cell % cols === 0 ? -1 : cell - 1;
  return (cell + 1) % cols === 0 ? -1 : cell + 1;
}

export function opposite(direction: number): number {
  return direction & 1 ? direction + 1 : direction - 1;
}

export interface Spot {
  row: number;
  col: number;
  /** For an edge: whether it is left of that cell, and not above it. */
  vertical: boolean;
}

/** The cell that a place is, or lies above, left or top left of. Those off the board continue the rows and columns. */
export function spotOf(size: Size, placing: Placing, index: number): Spot {
  const { on } = placing;
  if (on === "outside") {
    const { side, start, depth } = marginsOf(placing, size).findLast(
      (margin) => margin.depth && margin.start <= index,
    )!;
    const [line, step] = [Math.floor((index - start) / depth), (index - start) % depth];
    const away = side === "down" ? size.rows + step : side === "right" ? size.cols + step : -1 - step;
    const vertical = side === "left" || side === "right";
    return vertical ? { row: line, col: away, vertical } : { row: away, col: line, vertical };
  }
  const vertical = on === "edges" && index >= firstVerticalEdge(size);
  const offset = vertical ? index - firstVerticalEdge(size) : index;
  const stride = vertical || on === "corners" ? size.cols + 1 : size.cols;
  return { row: Math.floor(offset / stride), col: offset % stride, vertical };
}

/** The edges or the corners of the frame. */
export function frameOf(size: Size, on: Plane["on"]): number[] {
  const { cols, rows } = size;
  const extra = +(on === "corners");
  const first = extra ? 0 : firstVerticalEdge(size);
  const places = new Array<number>(2 * (cols + rows + extra));
  for (let col = 0; col < cols; col++) {
    places[col] = col;
    places[cols + col] = rows * (cols + extra) + col;
  }
  for (let row = 0; row < rows + extra; row++) {
    places[2 * cols + row] = first + row * (cols + 1);
    places[2 * cols + rows + extra + row] = first + row * (cols + 1) + cols;
  }
  return places;
}

/** The edges of the frame: above the grid, below it, and then to its left and right. */
export const frameEdges = (size: Size): number[] => frameOf(size, "edges");

/** For an edge or a corner. */
export function isFrame(size: Size, placing: Placing, index: number): boolean {
  const { row, col, vertical } = spotOf(size, placing, index);
  const isCorner = placing.on === "corners";
  return ((vertical || isCorner) && col % size.cols === 0) || (!vertical && row % size.rows === 0);
}

/** Whether a plane's lines run from cell to cell, across its edges and not along them. */
export const crossesEdges = ({ holds }: Plane): boolean => holds === "lines";

/** Whether its lines join the corners. */
export const joinsCorners = ({ holds }: Plane): boolean => holds === "fences";

export const mayLieOnFrame = (plane: Plane): boolean => plane.frame ?? (plane.on !== "edges" || joinsCorners(plane));
