// Finds the tokens of a grid of text, 64 bytes a step. Any byte up to the space separates tokens,
// a line is a row, and blank lines do not count. The text must end in a line feed and 144 spaces.
import { allocate } from "./memory";

/** Returned in place of a position when a row has the wrong length or the text ends early. */
export const BAD_SHAPE: usize = 0;


@inline
function joinBits(a: v128, b: v128, c: v128, d: v128): u64 {
  const low = <u32>(i8x16.bitmask(a) | (i8x16.bitmask(b) << 16));
  const high = <u32>(i8x16.bitmask(c) | (i8x16.bitmask(d) << 16));
  return (<u64>low) | ((<u64>high) << 32);
}


@inline
export function bytesEqual(at: usize, byte: v128): u64 {
  return joinBits(
    i8x16.eq(v128.load(at), byte),
    i8x16.eq(v128.load(at, 16), byte),
    i8x16.eq(v128.load(at, 32), byte),
    i8x16.eq(v128.load(at, 48), byte),
  );
}

/** The bytes that belong to tokens: adding 95 carries them, and no others, into the top bit. */
export function tokenBytes(at: usize): u64 {
  const lift = i8x16.splat(95);
  return joinBits(
    i8x16.add_sat_u(v128.load(at), lift),
    i8x16.add_sat_u(v128.load(at, 16), lift),
    i8x16.add_sat_u(v128.load(at, 32), lift),
    i8x16.add_sat_u(v128.load(at, 48), lift),
  );
}

/** The first eight bytes of a token. Its top byte is zero only if the token is shorter than that. */
@inline
export function tokenKey(start: usize): u64 {
  const separators = ~i8x16.bitmask(i8x16.add_sat_u(v128.load64_zero(start), i8x16.splat(95)));
  return load<u64>(start) & ((<u64>-1) >> -(ctz(separators) << 3));
}

/** A scan's progress through the rows of one grid. */
@unmanaged
export class Rows {
  cols: i32;
  total: i32;
  /** How many tokens there are up to the end of the current row. */
  rowEnd: i32;
  /** Where the grid ends, once that is known. */
  end: usize;
  broken: bool;
}


@inline
export function startRows(cols: i32, rowCount: i32): Rows {
  const rows = changetype<Rows>(allocate(offsetof<Rows>()));
  rows.cols = cols;
  rows.total = cols * rowCount;
  rows.rowEnd = cols;
  rows.end = BAD_SHAPE;
  rows.broken = false;
  return rows;
}

/** Checks the line ends among the 64 bytes at `at`, and returns the token starts within the grid. */
@inline
export function withinRows(rows: Rows, at: usize, starts: u64, before: i32): u64 {
  let rowEnd = rows.rowEnd;
  for (let feeds = bytesEqual(at, i8x16.splat(10)); feeds != 0; feeds &= feeds - 1) {
    const earlier = starts & (feeds ^ (feeds - 1));
    const count = before + <i32>popcnt(earlier);
    if (count != rowEnd) {
      if (count != rowEnd - rows.cols) rows.broken = true;
    } else if (count == rows.total) {
      rows.end = at + <usize>ctz(feeds) + 1;
      starts = earlier;
      break;
    } else {
      rowEnd += rows.cols;
    }
  }
  rows.rowEnd = rowEnd;
  if (before + <i32>popcnt(starts) > rowEnd) rows.broken = true;
  return starts;
}
