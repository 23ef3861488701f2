// What the regions of a labelling hold.
import { lengthOf, newArray, newFilled } from "./column";
import { emptyMask, wordAt } from "./grid";
import { Regions } from "./label";
import { allocate, allocateFilled, intAt, mark, release, setInt } from "./memory";

/** For each region, how many of its cells are in the mask. */
export function tally(regions: Regions, mask: usize): usize {
  const counts = newFilled(regions.count, 2, 0) - 4;
  const labels = regions.labels;
  for (let w = 0, words = regions.grid.words; w < words; w++) {
    const starts = wordAt(regions.starts, w);
    const before = intAt(regions.ranks, 2 * w);
    for (let rest = wordAt(mask, w) & wordAt(regions.members, w); rest != 0; rest &= rest - 1) {
      const region = intAt(labels, before + <i32>popcnt(starts & (rest ^ (rest - 1))));
      setInt(counts, region, intAt(counts, region) + 1);
    }
  }
  return counts + 4;
}

/** The cells of the regions whose row is not 0. */
export function selectRegions(regions: Regions, rows: usize): usize {
  const out = emptyMask(regions.grid);
  let run = 0;
  let wanted: u64 = 0;
  for (let w = 0, words = regions.grid.words; w < words; w++) {
    // Each run overwrites the bits from its start on; one from the last word may still be open.
    let bits = wanted;
    for (let rest = wordAt(regions.starts, w); rest != 0; rest &= rest - 1) {
      wanted = -u64(intAt(rows, intAt(regions.labels, ++run) - 1) != 0);
      bits ^= (bits ^ wanted) & (rest | -rest);
    }
    store<u64>(out + (w << 3), bits & wordAt(regions.members, w));
  }
  return out;
}

/**
 * The distinct inner regions that each outer region meets on the cells of `within`. The result is
 * one i32 array: those of region r stand from its entry r - 1 up to its entry r.
 */
export function parts(outer: Regions, inner: Regions, within: usize): usize {
  const words = outer.grid.words;
  const bound = min(outer.runCount + countStarts(inner, within), outer.grid.cells);
  const out = allocate((outer.count + 2 + bound) << 2);
  const scratch = mark();
  const heads = allocateFilled((outer.count + inner.count + 2) << 2, 0);
  const seenIn = heads + ((outer.count + 1) << 2);
  let piece = allocate(bound << 3);
  let carry: u64 = 0;
  for (let w = 0; w < words; w++) {
    const cells = wordAt(within, w);
    const outerStarts = wordAt(outer.starts, w);
    const innerStarts = wordAt(inner.starts, w);
    const outerLabels = outer.labels + (intAt(outer.ranks, 2 * w) << 2);
    const innerLabels = inner.labels + (intAt(inner.ranks, 2 * w) << 2);
    const shared = cells & wordAt(outer.members, w) & wordAt(inner.members, w);
    let rest = shared & (outerStarts | innerStarts | ~((cells << 1) | carry));
    carry = cells >> 63;
    for (; rest != 0; rest &= rest - 1, piece += 8) {
      const upTo = rest ^ (rest - 1);
      const region = intAt(outerLabels, <i32>popcnt(outerStarts & upTo));
      store<i32>(piece, intAt(innerLabels, <i32>popcnt(innerStarts & upTo)));
      store<i32>(piece, intAt(heads, region), 4);
      setInt(heads, region, <i32>piece);
    }
  }
  let end = outer.count + 1;
  setInt(out, 0, end);
  for (let region = 1, last = outer.count; region <= last; region++) {
    for (let at = <usize>intAt(heads, region); at != 0; at = load<usize>(at, 4)) {
      const part = load<i32>(at);
      setInt(out, end, part);
      end += i32(intAt(seenIn, part) != region);
      setInt(seenIn, part, region);
    }
    setInt(out, region, end);
  }
  release(scratch);
  return out;
}

/** How many cells of `within` start a run, of the regions or of `within` itself. */
function countStarts(regions: Regions, within: usize): i32 {
  let count = 0;
  for (let w = 0, words = regions.grid.words; w < words; w++) {
    const cells = wordAt(within, w);
    count += <i32>popcnt(cells & (wordAt(regions.starts, w) | ~(cells << 1)));
  }
  return count;
}

/** For each outer region of `parts`, its part `index`, from 0, or -1. For index -1, how many it has. */
export function part(found: usize, index: i32): usize {
  const out = newArray(intAt(found, 0) - 1, 2);
  for (let row = 0, end = lengthOf(out); row < end; row++) {
    const start = intAt(found, row);
    const count = intAt(found, row + 1) - start;
    setInt(out, row, index < 0 ? count : index < count ? intAt(found, start + index) - 1 : -1);
  }
  return out;
}
