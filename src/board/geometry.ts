import { Direction, type Plane, type Size } from "./board.js";

export function edgeCount({ cols, rows }: Size): number {
  return 2 * cols * rows + cols + rows;
}

/** Horizontal edges come first; this is the index of the first vertical one. */
export function firstVerticalEdge({ cols, rows }: Size): number {
  return (rows + 1) * cols;
}

export function lengthOf(plane: Plane, size: Size): number {
  return plane.on === "edges" ? edgeCount(size) : size.cols * size.rows;
}

/** The index of the edge on one side of a cell. */
export function edgeOf(size: Size, cell: number, direction: number): number {
  if (direction <= Direction.down) return direction === Direction.up ? cell : cell + size.cols;
  return firstVerticalEdge(size) + cell + Math.floor(cell / size.cols) + direction - Direction.left;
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

/** Where a cell or an edge lies. The bottom and right of the frame lie one past the last cell. */
export function spotOf(size: Size, on: Plane["on"], index: number): Spot {
  const vertical = on === "edges" && index >= firstVerticalEdge(size);
  const offset = vertical ? index - firstVerticalEdge(size) : index;
  const stride = vertical ? size.cols + 1 : size.cols;
  return { row: Math.floor(offset / stride), col: offset % stride, vertical };
}

export function isFrame(size: Size, edge: number): boolean {
  const { row, col, vertical } = spotOf(size, "edges", edge);
  return vertical ? col % size.cols === 0 : row % size.rows === 0;
}
