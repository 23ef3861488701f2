// Sifts clues by what they point at, so that the host need only look at the few that may be wrong.
// A direction is a byte: 0 for the cell itself, then up, down, left and right.
import { Grid, hasBit, newMask, setWord, wordAt } from "./grid";
import { Regions, regionOfMember } from "./label";
import { measure, recordOf } from "./measure";
import { intAt } from "./memory";

/** The cell pointed at, or the bit past the last cell, which no mask has. */
@inline
function targetOf(grid: Grid, cell: i32, directions: usize): i32 {
  const direction = directions == 0 ? 0 : <i32>load<u8>(directions + cell);
  const target = cell + select(1, grid.cols, direction > 2) * select(1 - ((direction & 1) << 1), 0, direction != 0);
  const isOff =
    i32(<u32>target >= <u32>grid.cells) | (i32(direction > 2) & i32(!hasBit(grid.hasRight, max(min(cell, target), 0))));
  return select(grid.cells, target, isOff);
}

/** The cells of `clues` that do not point at a cell of `targets`. */
export function aimedAway(grid: Grid, clues: usize, directions: usize, targets: usize): usize {
  const out = newMask(grid);
  for (let w = 0, words = grid.words; w < words; w++) {
    let found: u64 = 0;
    for (let rest = wordAt(clues, w); rest != 0; rest &= rest - 1) {
      if (!hasBit(targets, targetOf(grid, (w << 6) + <i32>ctz(rest), directions))) found |= rest & -rest;
    }
    setWord(out, w, found);
  }
  return out;
}

/** The cells of `clues` whose i32 is not the size of a region that they point at. Without `directions`, each points at itself. */
export function sizeMismatches(regions: Regions, clues: usize, directions: usize, numbers: usize): usize {
  measure(regions);
  const grid = regions.grid;
  const out = newMask(grid);
  for (let w = 0, words = grid.words; w < words; w++) {
    let found: u64 = 0;
    for (let rest = wordAt(clues, w); rest != 0; rest &= rest - 1) {
      const cell = (w << 6) + <i32>ctz(rest);
      const target = targetOf(grid, cell, directions);
      if (
        hasBit(regions.members, target) &&
        recordOf(regions, regionOfMember(regions, target)).size == intAt(numbers, cell)
      )
        continue;
      found |= rest & -rest;
    }
    setWord(out, w, found);
  }
  return out;
}
