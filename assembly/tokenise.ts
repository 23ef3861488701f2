// Reads a grid of tokens into up to three planes. The host says what a token means the first time
// that it appears, and a dictionary remembers it, so no genre's notation is known here.
import { Entry, entryFor, newEntry } from "./dictionary";
import { decode } from "./host";
import { allocate } from "./memory";
import { BAD_SHAPE, tokenKey } from "./scan";

const LINE_FEED: u8 = 10;
const SPACE: u8 = 32;
/** In `wide`: values that have been read already follow the grid. */
const FOLLOWED = 8;

// Most tokens are one of the 32 bytes from the space on. For each plane a notation has a table of
// their values, with the top bit flipped so that 0 is a token not yet met. Its id follows the three.
const TABLE_BYTES = 112;
const TABLES = 1024;
const tables = memory.data(TABLES * TABLE_BYTES, 16);


@inline
function tableOf(notation: i32): usize {
  const table = tables + (notation & (TABLES - 1)) * TABLE_BYTES;
  if (load<i32>(table, 96) != notation) {
    memory.fill(table, 0, 32);
    store<i32>(table, notation, 96);
  }
  return table;
}

const passing = memory.data(offsetof<Entry>(), 8);

/** Asks the host about a token. A token of eight bytes or more is not remembered, as its key is not all of it. */
function learn(key: u64, notation: i32, start: usize, index: i32): Entry {
  const answer = changetype<Entry>(passing);
  answer.first = answer.second = answer.third = 0;
  if (!decode(start, index, passing + offsetof<Entry>("first")) || key >> 56 != 0) return answer;
  const entry = newEntry(key, notation);
  entry.first = answer.first;
  entry.second = answer.second;
  entry.third = answer.third;
  return entry;
}


@inline
function put(plane: usize, wide: i32, index: i32, value: i32): void {
  if (wide) store<i32>(plane + (index << 2), value);
  else store<u8>(plane + index, value);
}


@inline
function lookUp(table: usize, tokens: v128): v128 {
  const upper = i8x16.sub(tokens, i8x16.splat(16));
  return v128.or(v128.swizzle(v128.load(table), tokens), v128.swizzle(v128.load(table, 16), upper));
}

/** Stores the values from a table that are `taken`, and blanks for the rest of sixteen. */
@inline
function putAll(plane: usize, wide: i32, index: i32, found: v128, taken: v128): void {
  const values = v128.xor(found, i8x16.splat(-128));
  if (!wide) return v128.store(plane + index, v128.and(values, taken));
  const padded = v128.or(values, v128.not(taken));
  const low = i16x8.extend_low_i8x16_s(padded);
  const high = i16x8.extend_high_i8x16_s(padded);
  const at = plane + (index << 2);
  v128.store(at, i32x4.extend_low_i16x8_s(low));
  v128.store(at, i32x4.extend_high_i16x8_s(low), 16);
  v128.store(at, i32x4.extend_low_i16x8_s(high), 32);
  v128.store(at, i32x4.extend_high_i16x8_s(high), 48);
}

/** Copies the sixteen values from `index` on of each plane to a block of 192 bytes, or back. */
function keep(block: usize, isBack: bool, index: i32, wide: i32, first: usize, second: usize, third: usize): void {
  for (; first != 0; first = second, second = third, third = 0, wide >>= 1, block += 64) {
    const at = first + (index << ((wide & 1) << 1));
    for (let i = wide & 1 ? 48 : 0; i >= 0; i -= 16)
      v128.store(select(at, block, isBack) + i, v128.load(select(block, at, isBack) + i));
  }
}

/**
 * Returns the position after the grid. Rows are stored `stride` values apart, and what lies between
 * them must be blank. A plane is 0 if unused, and holds i32 values if its bit in `wide` is set.
 */
export function readGrid(
  at: usize,
  textEnd: usize,
  cols: i32,
  rows: i32,
  stride: i32,
  notation: i32,
  wide: i32,
  first: usize,
  second: usize,
  third: usize,
): usize {
  // Whole vectors are stored, which may reach into another grid of the same planes.
  const kept = wide & FOLLOWED ? allocate(192) : 0;
  if (kept) keep(kept, false, (rows - 1) * stride + cols, wide, first, second, third);

  const spaces = i8x16.splat(<i8>SPACE);
  const evens = i16x8.splat(255);
  const lanes = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  let table = tableOf(notation);
  for (let row = 0; row < rows; row++) {
    while (load<u8>(at) <= SPACE) if (++at >= textEnd) return BAD_SHAPE;
    for (let index = row * stride, end = index + cols; ;) {
      // Up to sixteen known tokens of one byte, each with one space after it.
      const low = v128.load(at);
      const high = v128.load(at, 16);
      const tokens = i8x16.sub(i8x16.narrow_i16x8_u(v128.and(low, evens), v128.and(high, evens)), spaces);
      const gaps = i8x16.eq(i8x16.narrow_i16x8_u(i16x8.shr_u(low, 8), i16x8.shr_u(high, 8)), spaces);
      const found = lookUp(table, tokens);
      const known = ctz(~i8x16.bitmask(v128.andnot(gaps, i8x16.eq(found, i8x16.splat(0)))));
      const taken = i8x16.gt_s(i8x16.splat(<i8>min(known, end - index)), lanes);
      putAll(first, wide & 1, index, found, taken);
      if (second != 0) {
        putAll(second, wide & 2, index, lookUp(table + 32, tokens), taken);
        if (third != 0) putAll(third, wide & 4, index, lookUp(table + 64, tokens), taken);
      }
      if (known >= end - index) {
        // This does not wait for the comparisons, so the processor can start on the next row.
        at += (end - index) << 1;
        break;
      }
      index += known;
      at += known << 1;
      if (known == 16) continue;

      for (; load<u8>(at) <= SPACE; at++) if (load<u8>(at) == LINE_FEED) return BAD_SHAPE;
      const key = tokenKey(at);
      let entry = entryFor(key, notation);
      if (entry.owner == 0) {
        entry = learn(key, notation, at, index - row * (stride - cols));
        table = tableOf(notation);
      }
      put(first, wide & 1, index, entry.first);
      if (second != 0) put(second, wide & 2, index, entry.second);
      if (third != 0) put(third, wide & 4, index, entry.third);
      if (key < 64 && entry.owner != 0 && <u32>((entry.first + 64) | (entry.second + 64) | (entry.third + 64)) < 128) {
        store<u8>(table + <usize>key - SPACE, entry.first ^ 128);
        store<u8>(table + <usize>key, entry.second ^ 128);
        store<u8>(table + <usize>key + 32, entry.third ^ 128);
      }
      at += (<usize>(71 - clz(key))) >> 3;
      while (load<u8>(at) > SPACE) at++;
      at += usize(load<u8>(at) == SPACE);
      if (++index == end) break;
    }
    for (; load<u8>(at) != LINE_FEED; at++) if (load<u8>(at) > SPACE) return BAD_SHAPE;
    at++;
  }
  if (kept) keep(kept, true, (rows - 1) * stride + cols, wide, first, second, third);
  return at;
}
