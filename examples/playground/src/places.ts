// Between points of the picture, in cells from the grid's top left, and the indices of planes.
import { spotOfCorner, spotOfEdge, type Board, type BoardPlane, type Side, type Size } from "pencilcheck/core";

export interface Point {
  x: number;
  y: number;
}

/** A cell, or the corner at its top left. */
export interface Spot {
  row: number;
  col: number;
}

export const STEPS: Record<Side, Spot> = {
  up: { row: -1, col: 0 },
  down: { row: 1, col: 0 },
  left: { row: 0, col: -1 },
  right: { row: 0, col: 1 },
};

export const blankOf = ({ values }: BoardPlane): number => (values instanceof Int32Array ? -1 : 0);

export const isSame = (a: Spot, b: Spot): boolean => a.row === b.row && a.col === b.col;

export const stepFrom = ({ row, col }: Spot, side: Side): Spot => ({
  row: row + STEPS[side].row,
  col: col + STEPS[side].col,
});

export const cornersOf = ({ cols, rows }: Size): Size => ({ cols: cols + 1, rows: rows + 1 });

export const indexIn = ({ cols }: Size, { row, col }: Spot): number => row * cols + col;

/** With `margin`, it may lie so far off the grid. */
export function clamped({ cols, rows }: Size, { row, col }: Spot, margin = 0): Spot {
  const clamp = (value: number, count: number): number => Math.max(-margin, Math.min(value, count - 1 + margin)) || 0;
  return { row: clamp(row, rows), col: clamp(col, cols) };
}

/** How far a row is shifted to the right, where rows lie like bricks. */
export function indentOf({ planes }: Board, row: number): number {
  const offsets = Object.values(planes).find(({ look }) => look?.rows);
  return offsets?.look?.rows?.[offsets.values[0]].indented === (row & 1) ? 0.5 : 0;
}

export const cellAt = (board: Board, { x, y }: Point): Spot => ({
  row: Math.floor(y),
  col: Math.floor(x - indentOf(board, Math.floor(y))),
});

export const cornerAt = ({ x, y }: Point): Spot => ({ row: Math.round(y), col: Math.round(x) });

/** The edge above a cell or left of it, or -1 if there is none. */
function edgeAt({ cols, rows }: Size, { row, col }: Spot, isLeft: boolean): number {
  if (row < 0 || col < 0 || row > rows - +isLeft || col > cols - +!isLeft) return -1;
  return isLeft ? (rows + 1) * cols + row * (cols + 1) + col : row * cols + col;
}

/** The edge that a step from a cell crosses. */
export const edgeAcross = (size: Size, cell: Spot, side: Side): number =>
  edgeAt(size, side === "down" || side === "right" ? stepFrom(cell, side) : cell, STEPS[side].row === 0);

/** The edge that a step from a corner runs along. */
export const edgeAlong = (size: Size, corner: Spot, side: Side): number =>
  edgeAt(size, side === "up" || side === "left" ? stepFrom(corner, side) : corner, STEPS[side].col === 0);

/** The way in which a vector mostly points. */
export const sideOf = (x: number, y: number): Side =>
  Math.abs(x) > Math.abs(y) ? (x < 0 ? "left" : "right") : y < 0 ? "up" : "down";

export const mayLieOnFrame = ({ frame, on, holds }: BoardPlane): boolean =>
  frame ?? (on !== "edges" || holds === "fences");

/** For an edge or a corner. */
export function isOnFrame(size: Size, { on }: BoardPlane, index: number): boolean {
  if (on === "corners") {
    const { row, col } = spotOfCorner(size, index);
    return row % size.rows === 0 || col % size.cols === 0;
  }
  const { side, ...cell } = spotOfEdge(size, index);
  return isSame(cell, clamped(size, stepFrom(cell, side)));
}
