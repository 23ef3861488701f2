// Cells, inner edges and inner corners as one lattice, at steps of half a cell from the middle of the first cell.
import type { Plane, Size } from "../board/board.js";
import { firstVerticalEdge } from "../board/geometry.js";

export type LatticePlanes = readonly [cells: Plane, edges: Plane, corners: Plane];

export const latticeOf = ({ cols, rows }: Size): Size => ({ cols: 2 * cols - 1, rows: 2 * rows - 1 });

/** Which of the planes holds a point. */
export const planeAt = (x: number, y: number): number => (x & 1) + (y & 1);

export function indexAt(size: Size, x: number, y: number): number {
  const [col, row] = [(x + 1) >> 1, (y + 1) >> 1];
  if ((x & 1) === 0) return row * size.cols + col;
  return row * (size.cols + 1) + col + (y & 1 ? 0 : firstVerticalEdge(size));
}

/** The plane and the index of the point `x` and `y` half cells from the middle of the first cell. */
export function latticePlace(size: Size, planes: LatticePlanes, x: number, y: number): { plane: Plane; index: number } {
  return { plane: planes[planeAt(x, y)], index: indexAt(size, x, y) };
}

/** Something for each cell, inner edge and inner corner, in rows that are half a cell apart. */
export function latticeRows<T>(size: Size, planes: LatticePlanes, at: (plane: Plane, index: number) => T): T[][] {
  const { cols, rows } = latticeOf(size);
  return Array.from({ length: rows }, (_row, y) =>
    Array.from({ length: cols }, (_point, x) => at(planes[planeAt(x, y)], indexAt(size, x, y))),
  );
}
