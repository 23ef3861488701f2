// Cuts lines into tracks from end to end, and each of those into its straight legs.
import { exitsOf } from "./cells";
import { lengthOf, newArray, shorten } from "./column";
import { Grid, hasBit, wordAt } from "./grid";
import { countCells } from "./mask";
import { allocate, allocateFilled, intAt, setInt } from "./memory";

/** Columns with a row for each track, each leg or each step, in the order of walking. The host reads them by position. */
@unmanaged
export class Tracks {
  firstLeg: usize;
  lastLeg: usize;
  /** -1 for one that is closed, and has no end. */
  isLoop: usize;

  track: usize;
  from: usize;
  to: usize;
  /** A `Direction`. */
  heading: usize;
  length: usize;
  /** -1 at an end. */
  next: usize;
  previous: usize;

  leg: usize;
  arrival: usize;

  tracks: i32;
  legs: i32;
  steps: i32;
}

/** Follows a line that has not been walked, to a cell of `ends` or back to its start. Headings count from 0. */
function follow(
  out: Tracks,
  grid: Grid,
  right: usize,
  down: usize,
  ends: usize,
  walked: usize,
  start: i32,
  heading: i32,
): void {
  const first = out.legs;
  let leg = first;
  let step = out.steps;
  let cell = start;
  for (let isOver = false; !isOver; leg++) {
    const stride = select(1, grid.cols, heading > 1) * (((heading & 1) << 1) - 1);
    const firstStep = step;
    setInt(out.track, leg, out.tracks);
    setInt(out.from, leg, cell);
    setInt(out.heading, leg, heading + 1);
    let onward: i32;
    do {
      store<u8>(walked + cell, (<i32>load<u8>(walked + cell)) | (1 << heading));
      cell += stride;
      const taken = (<i32>load<u8>(walked + cell)) | (1 << (heading ^ 1));
      store<u8>(walked + cell, taken);
      setInt(out.leg, step, leg);
      setInt(out.arrival, step++, cell);
      onward = hasBit(ends, cell) ? 0 : exitsOf(grid, right, down, cell) & ~taken;
    } while ((onward >> heading) & 1);
    setInt(out.to, leg, cell);
    setInt(out.length, leg, step - firstStep);
    setInt(out.previous, leg, leg - 1);
    setInt(out.next, leg, leg + 1);
    heading = ctz(onward);
    isOver = onward == 0;
  }
  const isLoop = !hasBit(ends, start);
  setInt(out.previous, first, isLoop ? leg - 1 : -1);
  setInt(out.next, leg - 1, isLoop ? first : -1);
  setInt(out.firstLeg, out.tracks, first);
  setInt(out.lastLeg, out.tracks, leg - 1);
  setInt(out.isLoop, out.tracks++, -i32(isLoop));
  out.legs = leg;
  out.steps = step;
}

/** `ends` has every cell with one link or three, and `listed` its cells. Where four meet elsewhere, two lines cross. */
export function tracks(grid: Grid, right: usize, down: usize, ends: usize, listed: usize): Tracks {
  const out = changetype<Tracks>(allocate(offsetof<Tracks>()));
  const links = countCells(grid, right) + countCells(grid, down);
  for (let i = 0; i < 12; i++) setInt(changetype<usize>(out), i, <i32>newArray(links, 2));
  out.tracks = out.legs = out.steps = 0;
  const walked = allocateFilled(grid.cells, 0);
  for (let i = 0, end = lengthOf(listed); i < end; i++) {
    const cell = intAt(listed, i);
    for (let exits = exitsOf(grid, right, down, cell); exits != 0; exits &= exits - 1) {
      if (!(((<i32>load<u8>(walked + cell)) >> ctz(exits)) & 1))
        follow(out, grid, right, down, ends, walked, cell, ctz(exits));
    }
  }
  // What is left are loops. The first link of each leaves a turn, to the right.
  for (let w = 0; out.steps < links; w++) {
    for (let bits = wordAt(right, w); bits != 0; bits &= bits - 1) {
      const cell = (w << 6) + <i32>ctz(bits);
      if (!(load<u8>(walked + cell) & 8)) follow(out, grid, right, down, ends, walked, cell, 3);
    }
  }
  for (let i = 0; i < 12; i++)
    shorten(intAt(changetype<usize>(out), i), i < 3 ? out.tracks : i < 10 ? out.legs : out.steps);
  return out;
}
