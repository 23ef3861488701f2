// Columns of cells, with -1 for none, and what lies at and around each.
// A direction is 1 to 4 for up, down, left and right. In a set of exits, these are bits 0 to 3.
import { isWanted, lengthOf, newArray, newFilled } from "./column";
import { Grid, bitAt, bitsFrom, emptyMask, hasBit, rowOf, rowsOf, setBit, wordAt } from "./grid";
import { countCells } from "./mask";
import { intAt, setInt } from "./memory";

export function listCells(grid: Grid, mask: usize): usize {
  const out = newArray(countCells(grid, mask), 2);
  for (let w = 0, words = grid.words, at = out; w < words; w++) {
    for (let rest = wordAt(mask, w); rest != 0; rest &= rest - 1, at += 4) store<i32>(at, (w << 6) + <i32>ctz(rest));
  }
  return out;
}

export function gatherBits(grid: Grid, mask: usize, cells: usize): usize {
  const out = newArray(lengthOf(cells), 2);
  const past = grid.cells;
  for (let row = 0, end = lengthOf(cells); row < end; row++) {
    setInt(out, row, -bitAt(mask, min<u32>(intAt(cells, row), past)));
  }
  return out;
}

export function scatterBits(grid: Grid, cells: usize, wanted: usize): usize {
  const out = emptyMask(grid);
  for (let row = 0, end = lengthOf(cells); row < end; row++) {
    if (isWanted(wanted, row) && <u32>intAt(cells, row) < <u32>grid.cells) setBit(out, intAt(cells, row));
  }
  return out;
}

/** The next cell in a direction: -1 off the board, and for what is no direction. */
@inline
export function neighbourOf(grid: Grid, cell: i32, direction: i32): i32 {
  const target = cell + select(1, grid.cols, direction > 2) * (1 - ((direction & 1) << 1));
  const isOff = i32(<u32>target >= <u32>grid.cells) | i32(<u32>cell >= <u32>grid.cells) | i32(<u32>(direction - 1) > 3);
  const wraps = i32(direction > 2) & ~bitAt(grid.hasRight, min<u32>(min(cell, target), grid.cells));
  return select(-1, target, isOff | wraps);
}

/** `directions` is a column or, with `isScalar`, one direction. */
export function step(grid: Grid, cells: usize, directions: usize, isScalar: bool): usize {
  const out = newArray(lengthOf(cells), 2);
  const past = i32x4.splat(grid.cells);
  const cols = i32x4.splat(grid.cols);
  for (let at: usize = 0, end = <usize>(lengthOf(cells) << 2); at < end; at += 16) {
    const from = v128.load(cells + at);
    const way = i32x4.sub(isScalar ? i32x4.splat(<i32>directions) : v128.load(directions + at), i32x4.splat(1));
    const isLevel = i32x4.gt_s(way, i32x4.splat(1));
    const isBack = i32x4.sub(v128.and(way, i32x4.splat(1)), i32x4.splat(1));
    const to = i32x4.add(from, i32x4.sub(v128.xor(v128.bitselect(i32x4.splat(1), cols, isLevel), isBack), isBack));
    const later = i32x4.max_u(from, to);
    const wraps = v128.and(isLevel, i32x4.eq(later, i32x4.mul(rowsOf(grid, later), cols)));
    v128.store(
      out + at,
      v128.or(v128.or(to, wraps), v128.or(i32x4.ge_u(later, past), i32x4.gt_u(way, i32x4.splat(3)))),
    );
  }
  return out;
}

/** For every cell, the nearest other of a mask in a direction. */
export function nextIn(grid: Grid, mask: usize, direction: i32): usize {
  const out = newArray(grid.cells, 2);
  const sign = select(1, -1, direction & 1);
  const isLevel = direction > 2;
  const step = sign * select(1, grid.cols, isLevel);
  const length = select(grid.cols, grid.rows, isLevel);
  const apart = sign * select(grid.cols, 1, isLevel);
  // Each line is walked from the end that its cells look towards.
  let start = select(0, grid.cells - 1, sign > 0);
  for (let lines = select(grid.rows, grid.cols, isLevel); lines > 0; lines--, start += apart) {
    for (let i = 0, cell = start, found = -1; i < length; i++, cell += step) {
      setInt(out, cell, found);
      found = select(cell, found, hasBit(mask, cell));
    }
  }
  return out;
}

/** For places outside the grid, laid out as in src/board/geometry.ts: the nearest cell, or the direction in which that lies. A depth of 0 is half. */
export function facing(grid: Grid, places: usize, sides: i32, depth: i32, isDirection: bool): usize {
  const out = newArray(lengthOf(places), 2);
  const cols = grid.cols;
  const rows = grid.rows;
  const upright = select(depth, (rows + 1) >> 1, depth);
  const level = select(depth, (cols + 1) >> 1, depth);
  const firstLevel = (cols * upright * sides) >> 1;
  for (let row = 0, end = lengthOf(places); row < end; row++) {
    const place = intAt(places, row);
    const isLevel = place >= firstLevel;
    const lines = select(rows, cols, isLevel);
    const line = isLevel ? (place - firstLevel) / level : place / upright;
    const isFar = i32(line >= lines);
    const cell = isLevel ? (line - isFar * rows) * cols + isFar * (cols - 1) : line + isFar * (grid.cells - 2 * cols);
    setInt(out, row, isDirection ? 2 + 2 * i32(isLevel) - isFar : cell);
  }
  return out;
}

export function coordinate(grid: Grid, cells: usize, isRow: bool): usize {
  const out = newArray(lengthOf(cells), 2);
  for (let at: usize = 0, end = <usize>(lengthOf(cells) << 2); at < end; at += 16) {
    const y = rowsOf(grid, v128.load(cells + at));
    v128.store(out + at, isRow ? y : i32x4.sub(v128.load(cells + at), i32x4.mul(y, i32x4.splat(grid.cols))));
  }
  return out;
}


@inline
export function exitsOf(grid: Grid, right: usize, down: usize, cell: i32): i32 {
  const up = bitAt(down, min<u32>(cell - grid.cols, grid.cells));
  const left = bitAt(right, min<u32>(cell - 1, grid.cells));
  return up | (bitAt(down, cell) << 1) | (left << 2) | (bitAt(right, cell) << 3);
}

// The kernels from here on take only cells that are on the board.

export function exitsAt(grid: Grid, right: usize, down: usize, cells: usize): usize {
  const out = newArray(lengthOf(cells), 2);
  for (let row = 0, end = lengthOf(cells); row < end; row++)
    setInt(out, row, exitsOf(grid, right, down, intAt(cells, row)));
  return out;
}

/** How many of each cell's sides are links between the corners of `grid`. */
export function sidesAt(grid: Grid, right: usize, down: usize, cells: usize): usize {
  const out = newArray(lengthOf(cells), 2);
  const below = grid.cols + 1;
  for (let row = 0, end = lengthOf(cells); row < end; row++) {
    const corner = intAt(cells, row) + rowOf(grid, intAt(cells, row));
    setInt(
      out,
      row,
      bitAt(right, corner) + bitAt(right, corner + below) + bitAt(down, corner) + bitAt(down, corner + 1),
    );
  }
  return out;
}

/** The square of nine around each cell, as bits in reading order. */
export function ringAt(grid: Grid, mask: usize, cells: usize): usize {
  const out = newArray(lengthOf(cells), 2);
  for (let row = 0, end = lengthOf(cells); row < end; row++) {
    const cell = intAt(cells, row);
    let bits = 0;
    for (let y = 0; y < 3; y++)
      bits |= ((<i32>bitsFrom(mask, cell - 1 + (y - 1) * grid.cols, grid.words)) & 7) << (3 * y);
    const sides = bitAt(grid.hasRight, min<u32>(cell - 1, grid.cells)) | 2 | (bitAt(grid.hasRight, cell) << 2);
    setInt(out, row, bits & (sides * 0b1001001));
  }
  return out;
}

/** How many cells of the mask each cell sees in four directions, itself aside. Linear if the cells ascend. */
export function sight(grid: Grid, mask: usize, cells: usize): usize {
  const out = newArray(lengthOf(cells), 2);
  const cols = grid.cols;
  // For each column and then for the current row: the first and last cell of the run last walked.
  const runs = newFilled(2 * cols + 2, 2, -1);
  for (let row = 0, end = lengthOf(cells); row < end; row++) {
    const cell = intAt(cells, row);
    const x = cell - rowOf(grid, cell) * cols;
    const isInside = hasBit(mask, cell);
    let seen = 0;
    for (let isLevel = 0; isLevel < 2; isLevel++) {
      const run = runs + (select(cols, x, isLevel) << 3);
      const stride = select(1, cols, isLevel);
      let first = intAt(run, 0);
      let last = intAt(run, 1);
      if (!isInside || cell < first || cell > last) {
        const least = select(cell - x, 0, isLevel);
        const past = select(least + cols, grid.cells, isLevel);
        for (first = cell; first - stride >= least && hasBit(mask, first - stride);) first -= stride;
        for (last = cell; last + stride < past && hasBit(mask, last + stride);) last += stride;
        setInt(run, 0, first);
        setInt(run, 1, select(last, -1, isInside));
      }
      seen += isLevel ? last - first : rowOf(grid, last - first);
    }
    setInt(out, row, seen);
  }
  return out;
}

/** From each cell at the frame, right across the board in its direction: how many values are above 0 and all before them. A value of -1 ends that if `atBlank` is -1, and else adds `atBlank`. */
export function rises(grid: Grid, values: usize, cells: usize, directions: usize, atBlank: i32): usize {
  const out = newArray(lengthOf(cells), 2);
  for (let row = 0, end = lengthOf(cells); row < end; row++) {
    let count = 0;
    let highest = 0;
    const direction = intAt(directions, row);
    const stride = select(1, grid.cols, direction > 2) * (1 - ((direction & 1) << 1));
    for (let i = 0, length = select(grid.cols, grid.rows, direction > 2); i < length; i++) {
      const value = intAt(values, intAt(cells, row) + i * stride);
      if (value == -1 && atBlank < 0) break;
      count += select(atBlank, i32(value > highest), value == -1);
      highest = max(highest, value);
    }
    setInt(out, row, count);
  }
  return out;
}

/** For each of some ascending cells, how many of the mask lie in its direction. One sweep serves all. */
export function countAlong(grid: Grid, mask: usize, cells: usize, directions: usize): usize {
  const length = lengthOf(cells);
  const out = newArray(length, 2);
  // For each column and then each row: how many of the mask the sweep has passed.
  const passed = newFilled(grid.cols + grid.rows, 2, 0);
  let row = 0;
  for (let w = 0, words = grid.words; w <= words; w++) {
    let rest = wordAt(mask, w) | (<u64>(w == words));
    for (; rest != 0; rest &= rest - 1) {
      const cell = (w << 6) + <i32>ctz(rest);
      for (; row < length && intAt(cells, row) <= cell; row++)
        setInt(out, row, load<i32>(lineOf(grid, passed, intAt(cells, row), intAt(directions, row))));
      if (w == words) break;
      const column = lineOf(grid, passed, cell, 1);
      store<i32>(column, load<i32>(column) + 1);
      const level = lineOf(grid, passed, cell, 3);
      store<i32>(level, load<i32>(level) + 1);
    }
  }
  for (row = 0; row < length; row++) {
    const cell = intAt(cells, row);
    if (<u32>(intAt(directions, row) - 1) > 3) setInt(out, row, 0);
    if (intAt(directions, row) != 2 && intAt(directions, row) != 4) continue;
    setInt(
      out,
      row,
      load<i32>(lineOf(grid, passed, cell, intAt(directions, row))) - intAt(out, row) - bitAt(mask, cell),
    );
  }
  return out;
}


@inline
function lineOf(grid: Grid, lines: usize, cell: i32, direction: i32): usize {
  const y = rowOf(grid, cell);
  return lines + (select(grid.cols + y, cell - y * grid.cols, direction > 2) << 2);
}
