// Follows lines from stop to stop, and finds the way through a maze.
import { exitsOf } from "./cells";
import { lengthOf, newArray, shorten } from "./column";
import { Grid, emptyMask, hasBit, setBit } from "./grid";
import { countCells } from "./mask";
import { allocate, allocateFilled, intAt, setInt } from "./memory";

/** Columns with a row for each stretch, and then two with a row for each cell of each. The host reads them by position. */
@unmanaged
export class Stretches {
  from: usize;
  fromSide: usize;
  /** -1 if it reaches no stop. */
  to: usize;
  toSide: usize;
  turns: usize;
  cells: usize;
  owners: usize;
}

/** The stretches that leave the listed cells of `stops`, each one once. */
export function trace(grid: Grid, right: usize, down: usize, stops: usize, listed: usize): Stretches {
  const out = changetype<Stretches>(allocate(offsetof<Stretches>()));
  const links = countCells(grid, right) + countCells(grid, down);
  const most = min(links, 4 * lengthOf(listed));
  for (let i = 0; i < 7; i++) setInt(changetype<usize>(out), i, <i32>newArray(i < 5 ? most : most + links, 2));
  const walked = allocateFilled(grid.cells, 0);
  let count = 0;
  let length = 0;
  for (let i = 0, end = lengthOf(listed); i < end; i++) {
    const from = intAt(listed, i);
    for (let exits = exitsOf(grid, right, down, from); exits != 0; exits &= exits - 1) {
      let heading = ctz(exits);
      if ((load<u8>(walked + from) >> (<u8>heading)) & 1) continue;
      setInt(out.from, count, from);
      setInt(out.fromSide, count, heading + 1);
      let cell = from;
      let behind = 0;
      let turns = 0;
      for (;;) {
        setInt(out.cells, length, cell);
        setInt(out.owners, length++, count);
        if (heading < 0 || (load<u8>(walked + cell) >> (<u8>heading)) & 1) break;
        store<u8>(walked + cell, (<i32>load<u8>(walked + cell)) | (1 << heading));
        cell += select(1, grid.cols, heading > 1) * (((heading & 1) << 1) - 1);
        behind = heading ^ 1;
        store<u8>(walked + cell, (<i32>load<u8>(walked + cell)) | (1 << behind));
        const rest = hasBit(stops, cell) ? 0 : exitsOf(grid, right, down, cell) & ~(1 << behind);
        // Where a line branches, it goes on as it does in pzprjs: down, up, right or left.
        const onward = 31 - clz(select(rest & 3, rest, rest & 3));
        turns += i32(onward != heading) & i32(onward >= 0);
        heading = onward;
      }
      setInt(out.to, count, hasBit(stops, cell) ? cell : -1);
      setInt(out.toSide, count, behind + 1);
      setInt(out.turns, count++, turns);
    }
  }
  for (let i = 0; i < 7; i++) shorten(intAt(changetype<usize>(out), i), i < 5 ? count : length);
  return out;
}

/** The cells of a way along links between two cells, found depth first in the order of pzprjs. Empty if there is none. */
export function route(grid: Grid, right: usize, down: usize, start: i32, goal: i32): usize {
  const out = emptyMask(grid);
  if (max<u32>(start, goal) >= <u32>grid.cells) return out;
  const seen = emptyMask(grid);
  const way = allocate(grid.cells << 2);
  let last = 0;
  setInt(way, 0, start);
  for (let cell = start; cell != goal; cell = intAt(way, last)) {
    setBit(seen, cell);
    const exits = exitsOf(grid, right, down, cell);
    if (exits & 1 && !hasBit(seen, cell - grid.cols)) setInt(way, ++last, cell - grid.cols);
    else if (exits & 4 && !hasBit(seen, cell - 1)) setInt(way, ++last, cell - 1);
    else if (exits & 8 && !hasBit(seen, cell + 1)) setInt(way, ++last, cell + 1);
    else if (exits & 2 && !hasBit(seen, cell + grid.cols)) setInt(way, ++last, cell + grid.cols);
    else if (--last < 0) break;
  }
  for (; last >= 0; last--) setBit(out, intAt(way, last));
  return out;
}
