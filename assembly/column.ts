// A column is an array of i32 with its length in the word before it. True is -1 and false is 0.
// Where a column of truths says which rows are wanted, address 0 stands for all of them.
import * as Op from "../src/engine/ops";
import { allocate, allocateFilled, intAt, mark, release, setInt } from "./memory";
import { LARGE, takeSpare } from "./spares";

/** Room for `length` values of `1 << shift` bytes. */
@inline
export function newArray(length: i32, shift: i32): usize {
  const bytes = <usize>(length << shift);
  let array: usize = bytes >= LARGE ? takeSpare(bytes) : 0;
  if (array == 0) array = inline.always(allocate(bytes + 16)) + 16;
  store<i32>(array - 4, length);
  return array;
}

/** Every four bytes start as `pattern`. */
export function newFilled(length: i32, shift: i32, pattern: i32): usize {
  const array = newArray(length, shift);
  const vector = i32x4.splat(pattern);
  for (let at = array, end = array + (length << shift); at < end; at += 32) {
    v128.store(at, vector);
    v128.store(at, vector, 16);
  }
  return array;
}


@inline
export function lengthOf(array: usize): i32 {
  return load<i32>(array - 4);
}

/** For a column that was made longer than it turned out to need. */
@inline
export function shorten(column: usize, length: i32): void {
  store<i32>(column - 4, length);
}


@inline
export function isWanted(truths: usize, row: i32): bool {
  return truths == 0 || intAt(truths, row) != 0;
}


@inline
function combined(kind: i32, a: v128, b: v128): v128 {
  if (kind == Op.ADD) return i32x4.add(a, b);
  if (kind == Op.MIN) return i32x4.min_s(a, b);
  if (kind == Op.MAX) return i32x4.max_s(a, b);
  if (kind == Op.MINUS) return i32x4.sub(a, b);
  if (kind == Op.TIMES) return i32x4.mul(a, b);
  if (kind == Op.AND) return v128.and(a, b);
  if (kind == Op.OR) return v128.or(a, b);
  if (kind == Op.AND_NOT) return v128.andnot(a, b);
  if (kind == Op.EQUAL) return i32x4.eq(a, b);
  if (kind == Op.UNEQUAL) return i32x4.ne(a, b);
  if (kind == Op.ABOVE) return i32x4.gt_s(a, b);
  if (kind == Op.BELOW) return i32x4.lt_s(a, b);
  if (kind == Op.UNLESS_BLANK) return v128.bitselect(b, a, i32x4.eq(a, i32x4.splat(-1)));
  return i32x4.extadd_pairwise_i16x8_u(i16x8.extadd_pairwise_i8x16_u(i8x16.popcnt(v128.and(a, b))));
}


@inline
function combineAll(
  kind: i32,
  out: usize,
  a: usize,
  b: usize,
  moving: usize,
  wanted: usize,
  wantedMoving: usize,
): void {
  for (let at: usize = 0, end = <usize>(lengthOf(a) << 2); at < end; at += 16) {
    const values = combined(kind, v128.load(a + at), v128.load(b + (at & moving)));
    v128.store(out + at, v128.and(values, v128.load(wanted + (at & wantedMoving))));
  }
}

const scalars = memory.data<i32>([0, 0, 0, 0, -1, -1, -1, -1], 16);

/** Row by row, and 0 in the rows that are not wanted. `b` is a column or, with `isScalar`, one number for all rows. */
export function combine(kind: i32, a: usize, b: usize, isScalar: bool, wanted: usize): usize {
  const out = newArray(lengthOf(a), 2);
  const moving = <usize>isScalar - 1;
  const wantedMoving = <usize>(wanted == 0) - 1;
  v128.store(scalars, i32x4.splat(<i32>b));
  b = select(scalars, b, isScalar);
  wanted = select(wanted, scalars + 16, wanted);
  // The commonest kinds have loops of their own.
  if (kind == Op.ABOVE) combineAll(Op.ABOVE, out, a, b, moving, wanted, wantedMoving);
  else if (kind == Op.BELOW) combineAll(Op.BELOW, out, a, b, moving, wanted, wantedMoving);
  else if (kind == Op.UNEQUAL) combineAll(Op.UNEQUAL, out, a, b, moving, wanted, wantedMoving);
  else if (kind == Op.EQUAL) combineAll(Op.EQUAL, out, a, b, moving, wanted, wantedMoving);
  else if (kind == Op.ADD) combineAll(Op.ADD, out, a, b, moving, wanted, wantedMoving);
  else if (kind == Op.AND) combineAll(Op.AND, out, a, b, moving, wanted, wantedMoving);
  else if (kind == Op.OR) combineAll(Op.OR, out, a, b, moving, wanted, wantedMoving);
  else if (kind == Op.MINUS) combineAll(Op.MINUS, out, a, b, moving, wanted, wantedMoving);
  else combineAll(kind, out, a, b, moving, wanted, wantedMoving);
  return out;
}

/** Bits 0 and 1 of `areScalars` say whether `yes` and `no` are numbers rather than columns. */
export function choose(truths: usize, yes: usize, no: usize, areScalars: i32): usize {
  const out = newArray(lengthOf(truths), 2);
  for (let at: usize = 0, end = <usize>(lengthOf(truths) << 2); at < end; at += 16) {
    const first = areScalars & 1 ? i32x4.splat(<i32>yes) : v128.load(yes + at);
    const second = areScalars & 2 ? i32x4.splat(<i32>no) : v128.load(no + at);
    v128.store(out + at, v128.bitselect(first, second, v128.load(truths + at)));
  }
  return out;
}

export function any(column: usize): bool {
  const end = column + (lengthOf(column) << 2);
  let found = i32x4.splat(0);
  v128.store(end, found);
  for (; column < end; column += 16) found = v128.or(found, v128.load(column));
  return v128.any_true(found);
}

/** A sum or a product stops at 2^30, so that it never wraps round to a wanted value. */
@inline
function folded(kind: i32, a: i32, b: i32): i32 {
  if (kind == Op.ADD) return min(a + b, 1 << 30);
  return kind == Op.MIN ? min(a, b) : kind == Op.MAX ? max(a, b) : <i32>min<i64>(<i64>a * b, 1 << 30);
}

export function total(kind: i32, column: usize, initial: i32): i32 {
  for (let row = 0, end = lengthOf(column); row < end; row++) initial = folded(kind, initial, intAt(column, row));
  return initial;
}

/** Folds each value into the row that `groups` names for it, if any. */
export function group(kind: i32, values: usize, groups: usize, length: i32, initial: i32): usize {
  const out = newFilled(length, 2, initial);
  for (let row = 0, end = lengthOf(groups); row < end; row++) {
    const target = intAt(groups, row);
    if (<u32>target < <u32>length) setInt(out, target, folded(kind, intAt(out, target), intAt(values, row)));
  }
  return out;
}

export function indices(length: i32): usize {
  const out = newArray(length, 2);
  let next = i32x4(0, 1, 2, 3);
  for (let at = out, end = out + (length << 2); at < end; at += 16) {
    v128.store(at, next);
    next = i32x4.add(next, i32x4.splat(4));
  }
  return out;
}

/** The values at some indices of an array of i32 or of bytes, and `fallback` for those outside it. */
export function gather(source: usize, isWide: bool, rows: usize, fallback: i32): usize {
  const out = newArray(lengthOf(rows), 2);
  const length = <u32>lengthOf(source);
  for (let at: usize = 0, end = <usize>(lengthOf(rows) << 2); at < end; at += 4) {
    const row = load<u32>(rows + at);
    store<i32>(out + at, row >= length ? fallback : isWide ? intAt(source, row) : <i32>load<u8>(source + row));
  }
  return out;
}

/** A copy with `values` at the `rows` that lie within it. */
export function put(column: usize, rows: usize, values: usize): usize {
  const length = lengthOf(column);
  const out = newArray(length, 2);
  memory.copy(out, column, length << 2);
  for (let i = 0, end = lengthOf(rows); i < end; i++) {
    if (<u32>intAt(rows, i) < <u32>length) setInt(out, intAt(rows, i), intAt(values, i));
  }
  return out;
}

/** Writes a value to those of some places that are blank in a plane of bytes. */
export function markBlanks(plane: usize, places: usize, value: i32): void {
  for (let row = 0, end = lengthOf(places); row < end; row++) {
    const place = <u32>intAt(places, row);
    if (place < <u32>lengthOf(plane) && load<u8>(plane + place) == 0) store<u8>(plane + place, value);
  }
}

/** For each wanted row, the first that has the same values in both columns. For the others, themselves. */
export function firstAlike(a: usize, b: usize, wanted: usize): usize {
  const length = lengthOf(a);
  const out = indices(length);
  const scratch = mark();
  const shift = clz(length | 1) - 1;
  const lastSlot = <i32>((<u32>-1) >> shift);
  const firsts = allocateFilled((lastSlot + 1) << 2, -1);
  for (let row = 0; row < length; row++) {
    if (!isWanted(wanted, row)) continue;
    const first = intAt(a, row);
    const second = intAt(b, row);
    let slot = <i32>((<u32>first * 0x9e3779b1 + <u32>second * 0x6a09e667) >> shift);
    let other = intAt(firsts, slot);
    while (other >= 0 && (intAt(a, other) != first || intAt(b, other) != second)) {
      slot = (slot + 1) & lastSlot;
      other = intAt(firsts, slot);
    }
    if (other < 0) setInt(firsts, slot, row);
    else setInt(out, row, other);
  }
  release(scratch);
  return out;
}


@inline
function rootOf(parents: usize, node: i32): i32 {
  for (let parent = intAt(parents, node); parent != node; parent = intAt(parents, node)) {
    setInt(parents, node, intAt(parents, parent));
    node = parent;
  }
  return node;
}

/** `roots` names for each node the first that is connected to it. Gives the same once `from` and `to` are joined, row by row. */
export function join(roots: usize, from: usize, to: usize): usize {
  const length = lengthOf(roots);
  const out = newArray(length, 2);
  memory.copy(out, roots, length << 2);
  for (let row = 0, end = lengthOf(from); row < end; row++) {
    if (max<u32>(intAt(from, row), intAt(to, row)) >= <u32>length) continue;
    const a = rootOf(out, intAt(from, row));
    const b = rootOf(out, intAt(to, row));
    setInt(out, max(a, b), min(a, b));
  }
  for (let node = 0; node < length; node++) setInt(out, node, intAt(out, intAt(out, node)));
  return out;
}
