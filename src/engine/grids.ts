// `label` and `shapeOf`: the kernels, for any grid of a caller's own.
import type { Size } from "../board/board.js";
import { PuzzleFormatError, quote } from "../board/errors.js";
import { MOST_CELLS, requireSize } from "../board/limits.js";
import { errorAt } from "../board/place.js";
import type { Pointer } from "./kernels.js";
import { op } from "./machine.js";
import { Grid } from "./mask.js";
import { bytes, ints, kernels, scoped } from "./memory.js";
import * as Op from "./ops.js";
import { Regions } from "./regions.js";
import { rowOfBitmap, shapeOfBitmap, type Shape } from "./shape.js";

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

function requireGrid(cells: Uint8Array, size: Size): void {
  requireSize(size, MOST_CELLS);
  const { cols, rows } = size;
  if (!(isArrayOf("Uint8Array", cells) || isArrayOf("Uint8ClampedArray", cells)) || cells.length !== cols * rows) {
    throw new PuzzleFormatError("bad-size", `the grid must be a Uint8Array of ${cols}×${rows} = ${cols * rows} cells`);
  }
}

/** Makes a function that writes, at an address, whole words with a bit for each cell that is not zero. */
function bitPacker(): (cells: Uint8Array, target: Pointer) => void {
  const buffer = kernels.allocate(CHUNK);
  return (cells, target) => {
    for (let start = 0; start < cells.length; start += CHUNK) {
      const chunk = cells.length > CHUNK ? cells.subarray(start, start + CHUNK) : cells;
      const scratch = kernels.mark();
      bytes.set(chunk, buffer);
      const bits = op(Op.SELECT_BYTES, kernels.newGrid(chunk.length, 1, Op.CELLS), buffer, 0xfffe);
      bytes.copyWithin(target + (start >> 3), bits, bits + 8 * ((chunk.length + 63) >> 6));
      kernels.release(scratch);
    }
  };
}

/** Numbers the connected groups of non-zero cells from 1, in order of their first cell. 0 is background. */
export function label(grid: Uint8Array, options: LabelOptions): { labels: Int32Array; count: number } {
  requireGrid(grid, options);
  return scoped(() => {
    const mask = new Grid(kernels.newGrid(options.cols, options.rows, Op.CELLS)).emptyMask();
    bitPacker()(grid, mask.pointer);
    const regions = new Regions(mask, undefined, Boolean(options.diagonal));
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
  requireGrid(cells, size);
  const { cols } = size;
  const [first, last] = [cells.findIndex(Boolean), cells.findLastIndex(Boolean)];
  if (first < 0) throw new PuzzleFormatError("bad-size", "the shape has no filled cell");
  const [top, bottom] = [Math.floor(first / cols), Math.floor(last / cols)];
  let left = first % cols;
  let right = left;
  for (let start = top * cols; start <= last; start += cols) {
    for (let x = 0; x < left; x++) if (cells[start + x]) left = x;
    for (let x = cols - 1; x > right; x--) if (cells[start + x]) right = x;
  }
  return scoped(() => {
    const bitmap = kernels.newBitmap(right - left + 1, bottom - top + 1);
    const pack = bitPacker();
    for (let y = top; y <= bottom; y++)
      pack(cells.subarray(y * cols + left, y * cols + right + 1), rowOfBitmap(bitmap, y - top));
    return shapeOfBitmap(bitmap);
  });
}
