// Reads a grid of region names into the walls between them. A name of up to eight bytes is its own
// key; the host numbers longer ones.
import { decode } from "./host";
import { allocate, mark, release } from "./memory";
import { BAD_SHAPE, startRows, tokenBytes, withinRows } from "./scan";

/** Keys gather in a buffer, and are compared about this many at a time. */
const BATCH = 512;

/** A key that no name has, as no UTF-8 holds the byte 0xff. */
function longKey(start: usize, spare: usize): u64 {
  decode(start, 0, spare);
  const number = <u64>load<u32>(spare);
  return 0xff80808080808080 | number | (((number >> 7) & 0x01010101) << 32);
}

/** Clears each key from its first separator on. */
function trimKeys(from: usize, to: usize): void {
  const space = i8x16.splat(32);
  const one = i64x2.splat(1);
  for (; from < to; from += 16) {
    const keys = v128.load(from);
    const separators = i8x16.le_u(keys, space);
    v128.store(from, v128.and(keys, v128.andnot(i64x2.sub(separators, one), separators)));
  }
}


@inline
function sameFour(a: usize, b: usize): v128 {
  return i16x8.narrow_i32x4_s(i64x2.eq(v128.load(a), v128.load(b)), i64x2.eq(v128.load(a, 16), v128.load(b, 16)));
}

/** Writes for each of `count` keys, and up to seven more, whether it differs from the one `back` bytes before it. */
function compareKeys(out: usize, keys: usize, back: usize, count: i32): void {
  const one = i8x16.splat(1);
  for (const end = out + count; out < end; out += 8, keys += 64) {
    const same = i16x8.narrow_i32x4_s(sameFour(keys, keys - back), sameFour(keys + 32, keys + 32 - back));
    v128.store64_lane(out, i8x16.add(i8x16.narrow_i16x8_s(same, same), one), 0);
  }
}

/** Sets each inner edge of `walls` to whether the names on its sides differ. Returns the position after the grid. */
export function readNames(at: usize, textEnd: usize, cols: i32, rowCount: i32, walls: usize): usize {
  const scratch = mark();
  const rows = startRows(cols, rowCount);
  const rowBytes = cols << 3;
  // The row above the first one in the buffer stands before it.
  const buffer = allocate(2 * rowBytes + (BATCH + 48) * 8) + rowBytes;
  const vertical = walls + (rowCount + 1) * cols;
  let next = buffer;
  let row = 0;
  let inToken = tokenBytes(at);
  let carry: u64 = 0;
  for (; at < textEnd && rows.end == BAD_SHAPE; at += 64) {
    const starts = withinRows(rows, at, inToken & ~((inToken << 1) | carry), row * cols + <i32>((next - buffer) >> 3));
    if (rows.broken) break;
    const windowKeys = next;
    for (let rest = starts; rest != 0; rest &= rest - 1, next += 8) store<u64>(next, load<u64>(at + <usize>ctz(rest)));
    const ahead = tokenBytes(at + 64);
    let long = starts;
    for (let i: u64 = 1; i <= 8 && long != 0; i++) long &= (inToken >> i) | (ahead << (64 - i));
    for (; long != 0; long &= long - 1) {
      const key = windowKeys + ((<usize>popcnt(starts & ~long & (long - 1))) << 3);
      store<u64>(key, longKey(at + <usize>ctz(long), key));
    }
    carry = inToken >> 63;
    inToken = ahead;
    if (next < buffer + rowBytes + BATCH * 8 && rows.end == BAD_SHAPE) continue;

    trimKeys(buffer, next);
    const whole = <i32>(next - buffer) / rowBytes;
    // The frame lies between the two kinds of edge, but a narrow one cannot take all that the comparison overruns.
    const kept = load<u64>(vertical);
    compareKeys(walls + row * cols, buffer, rowBytes, whole * cols);
    store<u64>(vertical, kept);
    for (let y = 0; y < whole; y++) {
      const edges = vertical + (row + y) * (cols + 1);
      compareKeys(edges, buffer + y * rowBytes, 8, cols);
      store<u8>(edges, 0);
      store<u8>(edges + cols, 0);
    }
    row += whole;
    if (rows.end != BAD_SHAPE) break;
    next -= whole * rowBytes;
    memory.copy(buffer - rowBytes, buffer + (whole - 1) * rowBytes, next - buffer + rowBytes);
  }
  const end = rows.broken ? BAD_SHAPE : rows.end;
  release(scratch);
  for (let x = 0; x < cols; x++) {
    store<u8>(walls + x, 0);
    store<u8>(vertical - cols + x, 0);
  }
  return end;
}
