// From planes of values to masks, sixteen cells a step.
import { lengthOf, newArray } from "./column";
import { Grid, emptyMask, lowBits, newMask, setWord, wordAt } from "./grid";
import { intAt } from "./memory";

/** Lane v is all ones if bit v of `values` is set. */
@inline
function lanesOf(values: i32): v128 {
  const spread = v128.swizzle(i16x8.splat(<i16>values), i8x16(0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1));
  const bits = i8x16(1, 2, 4, 8, 16, 32, 64, -128, 1, 2, 4, 8, 16, 32, 64, -128);
  return i8x16.eq(v128.and(spread, bits), bits);
}


@inline
function pick(lanes: v128, source: usize, highest: v128): i32 {
  return i8x16.bitmask(v128.swizzle(lanes, i8x16.min_u(v128.load(source), highest)));
}

/** Clears whatever a sixteen-cell step left past the first `count` bits. */
function clearFrom(grid: Grid, mask: usize, count: i32): usize {
  let w = count >> 6;
  setWord(mask, w, wordAt(mask, w) & ~((<u64>-1) << count));
  while (++w < grid.words) setWord(mask, w, 0);
  return mask;
}

/** The mask of the first `count` cells whose byte v has bit v in `values`. Bit 15 stands for all higher bytes too. */
export function selectBytes(grid: Grid, source: usize, count: i32, values: i32): usize {
  const out = newMask(grid);
  const lanes = lanesOf(values);
  const highest = i8x16.splat(15);
  for (let w = 0, words = grid.words; w < words; w++) {
    const left = min(count - (w << 6), 64);
    let bits: u64 = 0;
    for (let i = 0; i < left; i += 16) bits |= (<u64>(<u32>pick(lanes, source + (w << 6) + i, highest))) << i;
    setWord(out, w, bits & lowBits(left));
  }
  return out;
}

/** The same from rows that lie `stride` bytes apart, leaving out the last column. */
function selectRightward(grid: Grid, source: usize, stride: i32, values: i32): usize {
  const out = newMask(grid);
  const lanes = lanesOf(values);
  const highest = i8x16.splat(15);
  const cols = grid.cols;
  let pending: u64 = 0;
  let used = 0;
  let w = 0;
  for (let rest = grid.cells; rest > 0; rest -= cols, source += stride) {
    for (let x = 0; x < cols; x += 16) {
      const taken = min(cols - x, 16);
      const bits = <u64>(<u32>(pick(lanes, source + x, highest) & ((1 << taken) - 1)));
      pending |= bits << used;
      used += taken;
      if (used >= 64) {
        setWord(out, w, pending & wordAt(grid.hasRight, w));
        w++;
        used -= 64;
        pending = bits >> (taken - used);
      }
    }
  }
  setWord(out, w, pending & wordAt(grid.hasRight, w));
  return out;
}

/** From a plane of edges, the links to the right or else downwards: across them between cells, or along them between corners. */
export function selectEdges(grid: Grid, edges: usize, values: i32, isRight: bool, isAlong: bool): usize {
  const cols = grid.cols - i32(isAlong);
  const vertical = edges + (grid.rows + 1 - i32(isAlong)) * cols;
  if (isRight) return selectRightward(grid, isAlong ? edges : vertical + 1, isAlong ? cols : cols + 1, values);
  return selectBytes(grid, isAlong ? vertical : edges + cols, grid.cells - grid.cols, values);
}


@inline
function bitsOfLanes(a: v128, b: v128, c: v128, d: v128): i32 {
  return i8x16.bitmask(i8x16.narrow_i16x8_s(i16x8.narrow_i32x4_s(a, b), i16x8.narrow_i32x4_s(c, d)));
}

/** Negative in the lanes that lie outside the range, given that no difference overflows. */
@inline
function outside(source: usize, low: v128, high: v128): v128 {
  const values = v128.load(source);
  return v128.or(i32x4.sub(values, low), i32x4.sub(high, values));
}

/** The cells whose i32 lies from `least` to `most` or, with `inside` false, does not. */
export function selectInts(grid: Grid, source: usize, least: i32, most: i32, inside: bool): usize {
  const out = newMask(grid);
  const low = i32x4.splat(least);
  const high = i32x4.splat(most);
  for (let w = 0, words = grid.words; w < words; w++) {
    const left = min(grid.cells - (w << 6), 64);
    let bits: u64 = 0;
    for (let i = 0; i < left; i += 16, source += 64) {
      const beyond = bitsOfLanes(
        outside(source, low, high),
        outside(source + 16, low, high),
        outside(source + 32, low, high),
        outside(source + 48, low, high),
      );
      bits |= (<u64>(<u32>beyond)) << i;
    }
    setWord(out, w, (bits ^ -u64(inside)) & lowBits(left));
  }
  return out;
}

/** The cells whose i32 in `a` is that of `b`, `offset` cells further on. */
export function selectEqual(grid: Grid, a: usize, b: usize, offset: i32): usize {
  const out = emptyMask(grid);
  const count = grid.cells - offset;
  b += offset << 2;
  for (let i = 0; i < count; i += 16, a += 64, b += 64) {
    const bits = bitsOfLanes(
      i32x4.eq(v128.load(a), v128.load(b)),
      i32x4.eq(v128.load(a, 16), v128.load(b, 16)),
      i32x4.eq(v128.load(a, 32), v128.load(b, 32)),
      i32x4.eq(v128.load(a, 48), v128.load(b, 48)),
    );
    store<u16>(out + (i >> 3), bits);
  }
  return clearFrom(grid, out, count);
}

/** An array of bytes as a column. */
export function widen(source: usize): usize {
  const out = newArray(lengthOf(source), 2);
  for (let i = 0, end = lengthOf(source); i < end; i += 4) {
    v128.store(out + (i << 2), i32x4.extend_low_i16x8_u(v128.load8x8_u(source + i)));
  }
  return out;
}

/** The index of the first byte above `most`, or -1. */
export function firstByteAbove(source: usize, count: i32, most: i32): i32 {
  const high = i8x16.splat(<i8>most);
  for (let i = 0; i < count; i += 16) {
    const excess = i8x16.sub_sat_u(v128.load(source + i), high);
    if (!v128.any_true(excess)) continue;
    const index = i + ctz(~i8x16.bitmask(i8x16.eq(excess, i8x16.splat(0))));
    return index < count ? index : -1;
  }
  return -1;
}

/** The index of the first i32 that does not lie from `least` to `most`, or -1. */
export function firstIntOutside(source: usize, count: i32, least: i32, most: i32): i32 {
  const low = i32x4.splat(least);
  const high = i32x4.splat(most);
  let i = 0;
  for (; i + 8 <= count; i += 8) {
    const at = source + (i << 2);
    if (i32x4.bitmask(v128.or(outside(at, low, high), outside(at + 16, low, high)))) break;
  }
  for (; i < count; i++) if (<u32>(intAt(source, i) - least) > <u32>(most - least)) return i;
  return -1;
}
