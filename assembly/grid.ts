// A mask holds a grid's bit rows end to end, so bit i is cell i at any width. Bits past the last
// cell are zero, and so is one spare word, which stands in for every word out of range.
import { allocate, fill } from "./memory";

/** The host reads the first five fields by position. */
@unmanaged
export class Grid {
  /** The mask of every cell. */
  all: usize;
  /** The mask of the cells that have a neighbour to their right. */
  hasRight: usize;
  cols: i32;
  rows: i32;
  cells: i32;
  words: i32;
  rowShift: i32;
  /** What its points are: one of the kinds in src/engine/ops.ts. */
  kind: i32;
  rowFactor: u64;
}

export function newGrid(cols: i32, rows: i32, kind: i32): Grid {
  const grid = changetype<Grid>(allocate(offsetof<Grid>()));
  const cells = cols * rows;
  const words = (cells + 63) >> 6;
  grid.cols = cols;
  grid.rows = rows;
  grid.cells = cells;
  grid.words = words;
  grid.kind = kind;
  // Division by a multiplication, exact for cells below 2^26.
  grid.rowShift = 58 - clz(cols);
  grid.rowFactor = ((<u64>1) << grid.rowShift) / cols + 1;
  const all = newMask(grid);
  const hasRight = newMask(grid);
  let rowEnd = cols - 1;
  for (let w = 0; w < words; w++) {
    const present = lowBits(min(cells - (w << 6), 64));
    let rowEnds: u64 = 0;
    for (const stop = min((w + 1) << 6, cells); rowEnd < stop; rowEnd += cols) {
      rowEnds |= (<u64>1) << rowEnd;
    }
    setWord(all, w, present);
    setWord(hasRight, w, present & ~rowEnds);
  }
  grid.all = all;
  grid.hasRight = hasRight;
  return grid;
}

/** A mask whose words the caller must all write. */
@inline
export function newMask(grid: Grid): usize {
  const words = grid.words;
  const mask = inline.always(allocate((words + 1) << 3));
  setWord(mask, words, 0);
  return mask;
}

export function emptyMask(grid: Grid): usize {
  const mask = newMask(grid);
  fill(mask, grid.words << 3, 0);
  return mask;
}


@inline
export function rowOf(grid: Grid, cell: i32): i32 {
  return <i32>((<u64>(<u32>cell) * grid.rowFactor) >> grid.rowShift);
}

/** The same for four cells. */
@inline
export function rowsOf(grid: Grid, cells: v128): v128 {
  const factor = i32x4.splat(<i32>grid.rowFactor);
  const low = i64x2.shr_u(i64x2.extmul_low_i32x4_u(cells, factor), grid.rowShift);
  return v128.shuffle<i32>(low, i64x2.shr_u(i64x2.extmul_high_i32x4_u(cells, factor), grid.rowShift), 0, 2, 4, 6);
}

/** For a count from 1 to 64. */
@inline
export function lowBits(count: i32): u64 {
  return (<u64>-1) >> (64 - count);
}


@inline
export function wordAt(mask: usize, w: i32): u64 {
  return load<u64>(mask + ((<usize>w) << 3));
}


@inline
export function setWord(mask: usize, w: i32, bits: u64): void {
  store<u64>(mask + ((<usize>w) << 3), bits);
}

/** The 64 bits from any cell on, also from before the first or after the last. */
@inline
export function bitsFrom(mask: usize, cell: i32, words: i32): u64 {
  const low = wordAt(mask, min<u32>(cell >> 6, words));
  const high = wordAt(mask, min<u32>((cell >> 6) + 1, words));
  return (low >> cell) | ((high << 1) << ~cell);
}


@inline
export function bitAt(mask: usize, cell: i32): i32 {
  return (load<i32>(mask + ((<usize>(cell >> 5)) << 2)) >> cell) & 1;
}


@inline
export function hasBit(mask: usize, cell: i32): bool {
  return bitAt(mask, cell) != 0;
}


@inline
export function setBit(mask: usize, cell: i32): void {
  setWord(mask, cell >> 6, wordAt(mask, cell >> 6) | ((<u64>1) << cell));
}

/** Sets the bits from `start` up to, but without, `end`. */
export function setBits(mask: usize, start: i32, end: i32): void {
  const last = (end - 1) >> 6;
  let bits = (<u64>-1) << start;
  for (let w = start >> 6; w < last; w++) {
    setWord(mask, w, wordAt(mask, w) | bits);
    bits = <u64>-1;
  }
  setWord(mask, last, wordAt(mask, last) | (bits & ((<u64>-1) >> -end)));
}
