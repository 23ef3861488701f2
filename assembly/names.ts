// Reads a grid of region names into the walls between them.
import { allocate, mark, release } from "./memory";
import { BAD_SHAPE, startRows, tokenBytes, tokenKey, withinRows } from "./scan";

/** Stands in the low byte of a key that is the address of a name too long to be its own key. */
const LONG: u64 = 1;

function sameLongName(a: u64, b: u64): bool {
  if (<u8>a != LONG || <u8>b != LONG) return false;
  let first = <usize>(a >> 8);
  let second = <usize>(b >> 8);
  for (; load<u8>(first) > 32; first++, second++) if (load<u8>(first) != load<u8>(second)) return false;
  return load<u8>(second) <= 32;
}

/** Sets each inner edge of `walls` to whether the names on its sides differ. Returns the position after the grid. */
export function readNames(at: usize, textEnd: usize, cols: i32, rowCount: i32, walls: usize): usize {
  const scratch = mark();
  const rows = startRows(cols, rowCount);
  const rowAbove = allocate(cols << 3);
  let leftEdge = walls + (rowCount + 1) * cols;
  let left: u64 = 0;
  let col = 0;
  let cell = 0;
  let carry: u64 = 0;
  for (; at < textEnd && rows.end == BAD_SHAPE; at += 64) {
    const inToken = tokenBytes(at);
    let rest = withinRows(rows, at, inToken & ~((inToken << 1) | carry), cell);
    if (rows.broken) break;
    carry = inToken >> 63;
    for (; rest != 0; rest &= rest - 1) {
      const start = at + <usize>ctz(rest);
      let key = tokenKey(start);
      const above = load<u64>(rowAbove + (col << 3));
      store<u8>(walls + cell, key != above);
      store<u8>(leftEdge + cell, key != left);
      if (key >> 56 != 0 && load<u8>(start, 8) > 32) {
        key = ((<u64>start) << 8) | LONG;
        store<u8>(walls + cell, cell < cols || !sameLongName(key, above));
        store<u8>(leftEdge + cell, !sameLongName(key, left));
      }
      store<u64>(rowAbove + (col << 3), key);
      left = key;
      cell++;
      const wraps = i32(++col == cols);
      col &= wraps - 1;
      leftEdge += wraps;
    }
  }
  release(scratch);
  for (let x = 0; x < cols; x++) store<u8>(walls + x, 0);
  for (let y = 0; y < rowCount; y++) store<u8>(walls + (rowCount + 1) * cols + y * (cols + 1), 0);
  return rows.broken ? BAD_SHAPE : rows.end;
}
