// Whether measured regions have the same shape. Every answer is exact: a digest only finds candidates.
import { Bitmap, canonicalBitmap, compareBitmaps, newBitmap, rowAt } from "./bitmap";
import { isWanted, lengthOf, newArray, newFilled } from "./column";
import { rowOf, setBits } from "./grid";
import { Regions, copyOf, regionAt } from "./label";
import { Record, heightOf, isRun, lastRunOf, recordOf, tileOf, topOf, widthOf } from "./measure";
import { allocateFilled, intAt, mark, release, setInt } from "./memory";
import { canonicalTile, matchesTile } from "./tile";

const FLIP_X = 1;
const FLIP_Y = 2;
const TRANSPOSE = 4;

/** For each wanted row, whether its two regions are congruent or, with `asPlaced`, alike as they lie. */
export function compareShapes(measured: Regions, a: usize, b: usize, wanted: usize, asPlaced: bool): usize {
  const regions = copyOf(measured);
  const out = newFilled(lengthOf(a), 2, 0);
  for (let row = 0, end = lengthOf(a); row < end; row++) {
    const first = intAt(a, row);
    const second = intAt(b, row);
    if (max<u32>(first, second) >= <u32>regions.count || !isWanted(wanted, row)) continue;
    setInt(
      out,
      row,
      -i32(asPlaced ? coincide(regions, first + 1, second + 1, 0) : congruent(regions, first + 1, second + 1)),
    );
  }
  return out;
}

/** For each wanted region, a number that exactly the congruent ones share. */
export function kinds(measured: Regions, wanted: usize): usize {
  const regions = copyOf(measured);
  const out = newArray(regions.count, 2);
  for (let row = 0; row < regions.count; row++) setInt(out, row, isWanted(wanted, row) ? kindOf(regions, row + 1) : 0);
  return out;
}

/** Whether two regions are alike under some rotation or reflection. */
export function congruent(regions: Regions, a: i32, b: i32): bool {
  const first = recordOf(regions, a);
  const second = recordOf(regions, b);
  if (first.size != second.size) return false;
  const width = widthOf(second);
  const height = heightOf(regions, second);
  // Size and box tell such small shapes apart, unless corners join them and so stretch the box.
  if (first.size <= 3 && width * height <= 4) return inline.always(sameOutline(regions, first, second));
  if (max(max(width, height), max(widthOf(first), heightOf(regions, first))) > 8)
    return sameOutline(regions, first, second) && kindOf(regions, a) == kindOf(regions, b);
  return matchesTile(tileOf(regions, first), tileOf(regions, second), width, height);
}

function mix(value: u64): u64 {
  value = (value ^ (value >> 31)) * 0x9e3779b97f4a7c15;
  return (value ^ (value >> 29)) * 0xbf58476d1ce4e5b9;
}

/**
 * The first region asked about that has this region's shape. `regions.kinds` holds each region's
 * answer, and then a hash table whose entries are such a first region and its hash.
 */
export function kindOf(regions: Regions, region: i32): i32 {
  const lastSlot = <i32>((<u32>-1) >> (clz(regions.count) - 1));
  if (regions.kinds == 0) regions.kinds = allocateFilled((regions.count + 1 + 2 * (lastSlot + 1)) << 2, 0);
  if (intAt(regions.kinds, region) != 0) return intAt(regions.kinds, region);
  const table = regions.kinds + ((regions.count + 1) << 2);
  const record = recordOf(regions, region);
  const width = widthOf(record);
  const height = heightOf(regions, record);
  const isSmall = max(width, height) <= 8;
  const hash = <i32>(
    (mix(isSmall ? canonicalTile(tileOf(regions, record), width, height) : digest(regions, region)) >> 32)
  );
  let slot = hash & lastSlot;
  for (; intAt(table, 2 * slot) != 0; slot = (slot + 1) & lastSlot) {
    if (intAt(table, 2 * slot + 1) != hash) continue;
    const other = intAt(table, 2 * slot);
    if (!sameOutline(regions, record, recordOf(regions, other))) continue;
    if (isSmall ? congruent(regions, region, other) : congruentLarge(regions, region, other)) break;
  }
  if (intAt(table, 2 * slot) == 0) setInt(table, 2 * slot, region);
  setInt(table, 2 * slot + 1, hash);
  setInt(regions.kinds, region, intAt(table, 2 * slot));
  return intAt(table, 2 * slot);
}

/** The sum of fixed random weights over the positions from `start` to `end`, in constant time. */
function weight(start: i32, end: i32, family: i32): u64 {
  return mix(<u64>(2 * end + family + 2)) - mix(<u64>(2 * start + family + 2));
}

/** A hash that is the same in all eight orientations, in time linear in the region's runs. */
function digest(regions: Regions, region: i32): u64 {
  const record = recordOf(regions, region);
  const width = widthOf(record);
  const height = heightOf(regions, record);
  let total: u64 = 0;
  for (let turn = 0; turn < 8; turn++) {
    let sum: u64 = 0;
    for (let run = lastRunOf(regions, region); isRun(run); run = run.previous) {
      const row = rowOf(regions.grid, run.start);
      const length = run.end - run.start;
      let x = run.start - row * regions.grid.cols - ~record.notLeft;
      let y = row - topOf(regions, record);
      if (turn & FLIP_X) x = width - x - length;
      if (turn & FLIP_Y) y = height - y - 1;
      sum += weight(x, x + length, turn >> 2) * weight(y, y + 1, 1 - (turn >> 2));
    }
    total += mix(sum);
  }
  return total;
}

/** Whether two regions have the same size and, perhaps turned, the same box. */
function sameOutline(regions: Regions, first: Record, second: Record): bool {
  const width = widthOf(first);
  const height = heightOf(regions, first);
  const otherWidth = widthOf(second);
  const otherHeight = heightOf(regions, second);
  return (
    first.size == second.size &&
    width * height == otherWidth * otherHeight &&
    width + height == otherWidth + otherHeight
  );
}

function congruentLarge(regions: Regions, a: i32, b: i32): bool {
  const first = recordOf(regions, a);
  const width = widthOf(first);
  const height = heightOf(regions, first);
  // The boxes of nested thin shapes add up to the cube of the board's side, so those go by cells.
  if ((width * height) >> 6 > first.size) {
    for (let turn = 0; turn < 8; turn++) if (coincide(regions, a, b, turn)) return true;
    return false;
  }
  // The list of runs must outlast the pictures.
  lastRunOf(regions, a);
  const scratch = mark();
  const order = compareBitmaps(canonicalBitmap(draw(regions, a), width), canonicalBitmap(draw(regions, b), width));
  release(scratch);
  return order == 0;
}

/** Whether region `a`, once turned, covers region `b`. Turn 0 leaves it as placed. */
export function coincide(regions: Regions, a: i32, b: i32, turn: i32): bool {
  const cols = regions.grid.cols;
  const first = recordOf(regions, a);
  const second = recordOf(regions, b);
  const width = widthOf(first);
  const height = heightOf(regions, first);
  const transposed = (turn & TRANSPOSE) != 0;
  if (first.size != second.size || widthOf(second) != (transposed ? height : width)) return false;
  if (heightOf(regions, second) != (transposed ? width : height)) return false;
  if (turn == 0 && max(width, height) <= 8) return tileOf(regions, first) == tileOf(regions, second);
  const corner = topOf(regions, second) * cols + ~second.notLeft;
  for (let run = lastRunOf(regions, a); isRun(run); run = run.previous) {
    const row = rowOf(regions.grid, run.start);
    const down = row - topOf(regions, first);
    const y = turn & FLIP_Y ? height - 1 - down : down;
    for (let cell = run.start; cell < run.end; cell++) {
      const across = cell - row * cols - ~first.notLeft;
      const x = turn & FLIP_X ? width - 1 - across : across;
      if (regionAt(regions, corner + (transposed ? x * cols + y : y * cols + x)) != b) return false;
    }
  }
  return true;
}

/** A region's bounding box as a bitmap. */
export function draw(regions: Regions, region: i32): Bitmap {
  const record = recordOf(regions, region);
  const bitmap = newBitmap(widthOf(record), heightOf(regions, record));
  for (let run = lastRunOf(regions, region); isRun(run); run = run.previous) {
    const row = rowOf(regions.grid, run.start);
    const x = run.start - row * regions.grid.cols - ~record.notLeft;
    setBits(rowAt(bitmap, row - topOf(regions, record)), x, x + run.end - run.start);
  }
  return bitmap;
}
