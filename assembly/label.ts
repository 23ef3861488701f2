// Flood fill by horizontal runs. Runs are numbered from 1 in reading order, so a cell's run is the
// count of run starts up to it, and no array with an entry for each cell is needed.
import { lengthOf, newArray } from "./column";
import { Grid, bitsFrom, hasBit, setWord, wordAt } from "./grid";
import { beside, intersect, subtract, unite } from "./mask";
import { allocate, intAt, mark, release, setInt } from "./memory";

/** The host reads these fields by position. */
@unmanaged
export class Regions {
  count: i32;
  members: usize;
  /** The members that are joined to the cell on their right. */
  right: usize;
  /** The members that are joined to the cell below. */
  down: usize;
  /** The first cell of each run. */
  starts: usize;
  /** For each 32 cells, how many runs start before them. */
  ranks: usize;
  /** For each run, its region. */
  labels: usize;
  runCount: i32;
  grid: Grid;
  /** Set in the copy that `measure` makes. */
  records: usize;
  /** Set by `kindOf`. */
  kinds: usize;
  /** Set by `lastRunOf`. */
  hasRuns: bool;
}


@inline
export function runAt(starts: usize, ranks: usize, cell: i32): i32 {
  return intAt(ranks, cell >> 5) + popcnt(intAt(starts, cell >> 5) << ~cell);
}

/** For a cell that is known to be a member. */
@inline
export function regionOfMember(regions: Regions, cell: i32): i32 {
  return intAt(regions.labels, runAt(regions.starts, regions.ranks, cell));
}

export function regionAt(regions: Regions, cell: i32): i32 {
  return hasBit(regions.members, cell) ? regionOfMember(regions, cell) : 0;
}

/** For a column of cells, their regions from 0, or -1. */
export function regionsAt(regions: Regions, cells: usize): usize {
  const out = newArray(lengthOf(cells), 2);
  const past = regions.grid.cells;
  for (let row = 0, end = lengthOf(cells); row < end; row++) {
    setInt(out, row, inline.always(regionAt(regions, min<u32>(intAt(cells, row), past))) - 1);
  }
  return out;
}

/** A plan frees what one rule has used, so no operation may leave its own memory in another's result. */
export function copyOf(regions: Regions): Regions {
  const copy = allocate(offsetof<Regions>());
  for (let at: usize = 0; at < offsetof<Regions>(); at += 16)
    v128.store(copy + at, v128.load(changetype<usize>(regions) + at));
  changetype<Regions>(copy).kinds = 0;
  return changetype<Regions>(copy);
}

/**
 * Numbers the groups of members from 1, in order of their first cell. Two members are joined where
 * `right` or `down` has the first of them, and with `diagonal` also where their corners touch.
 */
export function label(grid: Grid, members: usize, right: usize, down: usize, diagonal: bool): Regions {
  const regions = changetype<Regions>(allocate(offsetof<Regions>()));
  regions.grid = grid;
  regions.members = members;
  regions.records = 0;
  regions.kinds = 0;
  regions.hasRuns = false;
  findRuns(regions, right, down);
  const parents = allocate((regions.runCount + 1) << 2);
  regions.labels = parents;
  let own = i32x4(0, 1, 2, 3);
  for (let run = 0, last = regions.runCount; run <= last; run += 4) {
    v128.store(parents + (run << 2), own);
    own = i32x4.add(own, i32x4.splat(4));
  }
  joinDownwards(regions);
  if (diagonal) joinCorners(regions);
  numberRoots(regions);
  return regions;
}

function findRuns(regions: Regions, mayJoinRight: usize, mayJoinDown: usize): void {
  const grid = regions.grid;
  const words = grid.words;
  const members = regions.members;
  const maskBytes = (words + 1) << 3;
  const right = allocate(maskBytes << 2);
  const down = right + maskBytes;
  const starts = down + maskBytes;
  const ranks = starts + maskBytes;
  setWord(right, words, 0);
  setWord(down, words, 0);
  setWord(starts, words, 0);
  let runCount = 0;
  let carry: u64 = 0;
  for (let w = 0; w < words; w++) {
    const here = wordAt(members, w);
    const after = (here >> 1) | (wordAt(members, w + 1) << 63);
    const joined = here & after & wordAt(mayJoinRight, w) & wordAt(grid.hasRight, w);
    const first = here & ~((joined << 1) | carry);
    carry = joined >> 63;
    setWord(right, w, joined);
    setWord(down, w, here & bitsFrom(members, (w << 6) + grid.cols, words) & wordAt(mayJoinDown, w));
    setWord(starts, w, first);
    setInt(ranks, 2 * w, runCount);
    setInt(ranks, 2 * w + 1, runCount + popcnt(<u32>first));
    runCount += <i32>popcnt(first);
  }
  regions.right = right;
  regions.down = down;
  regions.starts = starts;
  regions.ranks = ranks;
  regions.runCount = runCount;
}

const MERGE_BATCH: usize = 512;
const merges = memory.data(<i32>(MERGE_BATCH + 65) * 8, 8);

// Most links only hang a run under the run above. The few that merge two trees are noted and done
// in batches, which keeps the main loop free of branches that the processor cannot predict.
function joinDownwards(regions: Regions): void {
  const words = regions.grid.words;
  const cols = regions.grid.cols;
  const starts = regions.starts;
  const parents = regions.labels;
  let lowerBefore = 0;
  if (cols < regions.grid.cells) lowerBefore = runAt(starts, regions.ranks, cols - 1);
  let lastLower = 0;
  let lastParent = 0;
  let noted = merges;
  let carry: u64 = 0;
  for (let w = 0; w < words; w++) {
    const down = wordAt(regions.down, w);
    const upperStarts = wordAt(starts, w);
    const lowerStarts = bitsFrom(starts, (w << 6) + cols, words);
    const upperBefore = intAt(regions.ranks, 2 * w);
    // A link beside another one between the same two runs adds nothing.
    let links = down & (upperStarts | lowerStarts | ~((down << 1) | carry));
    carry = down >> 63;
    if (links == upperStarts && links == lowerStarts) {
      // Straight stripes: each run goes on in the run below it.
      const distance = (lowerBefore - upperBefore) << 2;
      for (let at = parents + ((upperBefore + 1) << 2); links != 0; links &= links - 1, at += 4) {
        store<i32>(at + distance, load<i32>(at));
      }
      if (lowerStarts != 0) {
        lastLower = lowerBefore + <i32>popcnt(lowerStarts);
        lastParent = intAt(parents, lastLower);
      }
    }
    while (links != 0) {
      const upTo = links ^ (links - 1);
      links &= links - 1;
      const lower = lowerBefore + <i32>popcnt(lowerStarts & upTo);
      const parent = intAt(parents, upperBefore + <i32>popcnt(upperStarts & upTo));
      setInt(parents, lower, parent);
      store<i32>(noted, parent);
      store<i32>(noted, lastParent, 4);
      noted += (<usize>(i32(lower == lastLower) & i32(parent != lastParent))) << 3;
      lastLower = lower;
      lastParent = parent;
    }
    lowerBefore += <i32>popcnt(lowerStarts);
    if (noted >= merges + MERGE_BATCH * 8 || w == words - 1) {
      for (let at = merges; at < noted; at += 8) merge(parents, load<i32>(at), load<i32>(at, 4));
      noted = merges;
    }
  }
}

function joinCorners(regions: Regions): void {
  const grid = regions.grid;
  const members = regions.members;
  const scratch = mark();
  const below = beside(grid, members, 0, 1);
  for (let dx = -1; dx <= 1; dx += 2) {
    // Only where neither of the other two cells of the square joins them already.
    const joined = unite(grid, below, beside(grid, members, dx, 0));
    const uppers = subtract(grid, intersect(grid, members, beside(grid, members, dx, 1)), joined);
    for (let w = 0, words = grid.words; w < words; w++) {
      for (let rest = wordAt(uppers, w); rest != 0; rest &= rest - 1) {
        const cell = (w << 6) + <i32>ctz(rest);
        const upper = runAt(regions.starts, regions.ranks, cell);
        merge(regions.labels, upper, runAt(regions.starts, regions.ranks, cell + grid.cols + dx));
      }
    }
  }
  release(scratch);
}

/** Rem's union with splicing. A parent always comes before its child. */
function merge(parents: usize, a: i32, b: i32): void {
  let parentA = intAt(parents, a);
  let parentB = intAt(parents, b);
  while (parentA != parentB) {
    const later = select(a, b, parentA > parentB);
    b = a ^ b ^ later;
    a = max(parentA, parentB);
    parentB = min(parentA, parentB);
    setInt(parents, later, parentB);
    parentA = intAt(parents, a);
  }
}

function numberRoots(regions: Regions): void {
  const labels = regions.labels;
  let count = 0;
  for (let run = 1, last = regions.runCount; run <= last; run++) {
    const parent = intAt(labels, run);
    assert(parent > 0 && parent <= run);
    const isRoot = i32(parent == run);
    const inherited = intAt(labels, parent);
    count += isRoot;
    setInt(labels, run, inherited ^ ((inherited ^ count) & -isRoot));
  }
  regions.count = count;
}
