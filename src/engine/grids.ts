// `label` and `shapeOf`: the kernels, for any grid of a caller's own.
import type { Size } from "../board/board.js";
import { PuzzleFormatError, quote } from "../board/errors.js";
import { MOST_CELLS, requireSize } from "../board/limits.js";
import { errorAt } from "../board/place.js";
import { Grid, type Mask } from "./mask.js";
import { bytes, ints, kernels, scoped } from "./memory.js";
import { Regions } from "./regions.js";
import { shapeOfBitmap, type Shape } from "./shape.js";

/** Grids pass in and out through a buffer of this many cells, which stays in the processor's cache. */
const CHUNK = 8192;

export interface LabelOptions extends Size {
  /** Whether cells that touch at a corner are connected. */
  diagonal?: boolean;
  /** Where to write the labels, in place of a new array. */
  out?: Int32Array;
}

/** True also for an array from another realm, such as a frame. */
export function isArrayOf(kind: "Uint8Array" | "Uint8ClampedArray" | "Int32Array", value: unknown): boolean {
  return ArrayBuffer.isView(value) && (value as Uint8Array)[Symbol.toStringTag] === kind;
}

function maskOf(cells: Uint8Array, { cols, rows }: Size): Mask {
  requireSize({ cols, rows }, MOST_CELLS);
  if (!(isArrayOf("Uint8Array", cells) || isArrayOf("Uint8ClampedArray", cells)) || cells.length !== cols * rows) {
    throw new PuzzleFormatError("bad-size", `the grid must be a Uint8Array of ${cols}×${rows} = ${cols * rows} cells`);
  }
  const mask = new Grid(cols, rows).emptyMask();
  const buffer = kernels.allocate(CHUNK);
  for (let start = 0; start < cells.length; start += CHUNK) {
    const chunk = cells.length > CHUNK ? cells.subarray(start, start + CHUNK) : cells;
    bytes.set(chunk, buffer);
    kernels.packBytes(mask.pointer + (start >> 3), buffer, chunk.length, 0xfffe);
  }
  return mask;
}

/** Numbers the connected groups of non-zero cells from 1, in order of their first cell. 0 is background. */
export function label(grid: Uint8Array, options: LabelOptions): { labels: Int32Array; count: number } {
  return scoped(() => {
    const regions = new Regions(maskOf(grid, options), undefined, Boolean(options.diagonal));
    const labels = options.out ?? new Int32Array(grid.length);
    if (!isArrayOf("Int32Array", labels) || labels.length < grid.length) {
      throw new PuzzleFormatError("bad-size", `out must be an Int32Array of at least ${grid.length} cells`);
    }
    const buffer = kernels.allocate(4 * CHUNK);
    for (let start = 0; start < grid.length; start += CHUNK) {
      const length = Math.min(CHUNK, grid.length - start);
      kernels.paint(regions.pointer, start >> 6, (length + 63) >> 6, buffer);
      labels.set(ints.subarray(buffer >> 2, (buffer >> 2) + length), start);
    }
    return { labels, count: regions.count };
  });
}

function flatten(rows: readonly string[]): [Uint8Array, Size] {
  if (!Array.isArray(rows) || rows.some((row) => typeof row !== "string")) {
    throw new PuzzleFormatError("bad-row", "a shape is an array of strings, or a Uint8Array with its cols and rows");
  }
  const size = {
    cols: rows.reduce<number>((most, row: string) => Math.max(most, row.length), 1),
    rows: rows.length || 1,
  };
  requireSize(size, MOST_CELLS);
  const cells = new Uint8Array(size.cols * size.rows);
  rows.forEach((row: string, y) => {
    const stray = row.search(/[^#. ]/);
    if (stray >= 0) {
      throw errorAt("bad-token", size, "cells", y * size.cols + stray, `${quote(row[stray])} is neither "#" nor "."`);
    }
    for (let x = 0; x < row.length; x++) cells[y * size.cols + x] = +(row.charCodeAt(x) === 35);
  });
  return [cells, size];
}

/** The shape of the filled cells, connected or not: "#" in rows of text, or non-zero in a flat array. */
export function shapeOf(rows: readonly string[]): Shape;
export function shapeOf(grid: Uint8Array, size: Size): Shape;
export function shapeOf(source: readonly string[] | Uint8Array, givenSize?: Size): Shape {
  const [cells, size] = ArrayBuffer.isView(source) && givenSize ? [source, givenSize] : flatten(source as string[]);
  return scoped(() => {
    const mask = maskOf(cells, size);
    const { cols } = size;
    const first = mask.next(0);
    if (first < 0) throw new PuzzleFormatError("bad-size", "the shape has no filled cell");
    const top = Math.floor(first / cols);
    let [left, right, bottom] = [cols, 0, top];
    for (let cell = first; cell >= 0; cell = mask.next((bottom + 1) * cols)) {
      bottom = Math.floor(cell / cols);
      left = Math.min(left, cell % cols);
      for (let x = cols - 1; x > right; x--) if (cells[bottom * cols + x]) right = x;
    }
    return shapeOfBitmap(
      kernels.crop(mask.grid.pointer, mask.pointer, top * cols + left, right - left + 1, bottom - top + 1),
    );
  });
}
