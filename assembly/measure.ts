// Each region's size, box and runs.
import * as Op from "../src/engine/ops";
import { newArray } from "./column";
import { lowBits, rowOf, wordAt } from "./grid";
import { Regions, copyOf, regionAt } from "./label";
import { allocate, allocateFilled, intAt, setInt } from "./memory";

/** The host reads these fields by position. The first four are one vector of unsigned maxima. */
@unmanaged
export class Record {
  notLeft: i32;
  notFirst: i32;
  /** One past the rightmost column. */
  right: i32;
  last: i32;
  size: i32;
  lastRun: Run;
  /** Has bit 8 × row + column, modulo 64, for each cell. For a region that fits a tile, that is its tile, rotated. */
  wrapped: u64;
}

/** The host reads these fields by position. */
@unmanaged
export class Run {
  start: i32;
  end: i32;
  /** The run before it in the same region. */
  previous: Run;
}

/** A list of runs ends at address zero. */
@inline
export function isRun(run: Run): bool {
  return changetype<usize>(run) != 0;
}


@inline
export function recordOf(regions: Regions, region: i32): Record {
  assert(regions.records != 0 && region > 0 && region <= regions.count);
  return changetype<Record>(regions.records + region * offsetof<Record>());
}


@inline
export function widthOf(record: Record): i32 {
  return record.right - ~record.notLeft;
}


@inline
export function topOf(regions: Regions, record: Record): i32 {
  return rowOf(regions.grid, ~record.notFirst);
}


@inline
export function heightOf(regions: Regions, record: Record): i32 {
  return rowOf(regions.grid, record.last) + 1 - topOf(regions, record);
}

/** Goes through the runs in reading order, to fill in the records or else to list each region's runs from `run` on. */
@inline
function visitRuns(regions: Regions, isListing: bool, run: Run): void {
  const grid = regions.grid;
  const records = regions.records;
  let labels = regions.labels;
  // The start of a run that goes on from an earlier word.
  let carried = 0;
  for (let w = 0, words = grid.words; w < words; w++) {
    const starts = wordAt(regions.starts, w);
    const base = w << 6;
    for (let rest = wordAt(regions.members, w) & ~wordAt(regions.right, w); rest != 0; rest &= rest - 1) {
      labels += 4;
      const record = changetype<Record>(records + intAt(labels, 0) * offsetof<Record>());
      const earlier = starts & (rest ^ (rest - 1));
      const start = select(base + 63 - <i32>clz(earlier), carried, earlier != 0);
      const last = base + <i32>ctz(rest);
      if (isListing) {
        run.start = start;
        run.end = last + 1;
        run.previous = changetype<Run>(select<usize>(0, changetype<usize>(record.lastRun), start == ~record.notFirst));
        record.lastRun = run;
        run = changetype<Run>(changetype<usize>(run) + offsetof<Run>());
        continue;
      }
      const length = last + 1 - start;
      const row = rowOf(grid, start);
      const left = start - row * grid.cols;
      const box = changetype<usize>(record);
      v128.store(box, i32x4.max_u(v128.load(box), i32x4(~left, ~start, left + length, last)));
      record.size += length;
      record.wrapped |= rotl(lowBits(length), <u64>((row << 3) + left));
    }
    if (starts != 0) carried = base + 63 - <i32>clz(starts);
  }
}

/** The same regions, with a record for each. */
export function measure(labelled: Regions): Regions {
  const regions = copyOf(labelled);
  regions.records = allocateFilled((regions.count + 1) * offsetof<Record>(), 0);
  visitRuns(regions, false, changetype<Run>(0));
  return regions;
}

/** A measured region's runs, from last to first. Few checks need any, so all are listed only now. */
export function lastRunOf(regions: Regions, region: i32): Run {
  if (!regions.hasRuns) visitRuns(regions, true, changetype<Run>(allocate(regions.runCount * offsetof<Run>())));
  regions.hasRuns = true;
  return recordOf(regions, region).lastRun;
}

/** The cells of a region that fits a tile, which then touches the tile's top and left. */
@inline
export function tileOf(regions: Regions, record: Record): u64 {
  return rotr(record.wrapped, <u64>((topOf(regions, record) << 3) + ~record.notLeft));
}

/** The top cell of a region's leftmost column, where pzprjs puts a room's number. */
export function leftTopOf(regions: Regions, region: i32): i32 {
  const record = recordOf(regions, region);
  let cell = topOf(regions, record) * regions.grid.cols + ~record.notLeft;
  while (regionAt(regions, cell) != region) cell += regions.grid.cols;
  return cell;
}

/** A column with a row for each region. The halves of a tile are 0 for a region that does not fit one. */
export function field(regions: Regions, which: i32): usize {
  const out = newArray(regions.count, 2);
  for (let region = 1, last = regions.count; region <= last; region++) {
    const record = recordOf(regions, region);
    let value = 0;
    if (which == Op.SIZE) value = record.size;
    else if (which == Op.FIRST) value = ~record.notFirst;
    else if (which == Op.CORNER) value = topOf(regions, record) * regions.grid.cols + ~record.notLeft;
    else if (which == Op.WIDTH) value = widthOf(record);
    else if (which == Op.HEIGHT) value = heightOf(regions, record);
    else if (which == Op.LEFT_TOP) value = leftTopOf(regions, region);
    else if (max(widthOf(record), heightOf(regions, record)) <= 8)
      value = <i32>(tileOf(regions, record) >> ((which - Op.UPPER_TILE) << 5));
    setInt(out, region - 1, value);
  }
  return out;
}
