// The clue that speaks for each region.
import { exitsOf, neighbourOf } from "./cells";
import { newFilled } from "./column";
import { emptyMask, hasBit, setBit, wordAt } from "./grid";
import { Regions, regionOfMember } from "./label";
import { leftTopOf, measure, recordOf } from "./measure";
import { allocate, intAt, setInt } from "./memory";

/** For each region, the value of its cells of `clues`, or -1. Of several that differ it takes the one that pzprjs does. */
export function clueOf(regions: Regions, values: usize, clues: usize, isRoom: bool, diagonal: bool): usize {
  const out = newFilled(regions.count, 2, -1);
  let disputed: usize = 0;
  for (let w = 0, words = regions.grid.words; w < words; w++) {
    for (let rest = wordAt(clues, w) & wordAt(regions.members, w); rest != 0; rest &= rest - 1) {
      const cell = (w << 6) + <i32>ctz(rest);
      const region = regionOfMember(regions, cell) - 1;
      if (intAt(out, region) == -1) setInt(out, region, intAt(values, cell));
      if (intAt(out, region) == intAt(values, cell)) continue;
      if (disputed == 0) disputed = newFilled(regions.count, 0, 0);
      store<u8>(disputed + region, 1);
    }
  }
  if (disputed != 0) settle(measure(regions), values, clues, isRoom, diagonal, disputed, out);
  return out;
}

/** pzprjs searches depth first. In a room any clue will do, and its own cell comes first; elsewhere it takes a number. */
function settle(
  regions: Regions,
  values: usize,
  clues: usize,
  isRoom: bool,
  diagonal: bool,
  disputed: usize,
  out: usize,
): void {
  const grid = regions.grid;
  const seen = emptyMask(grid);
  const stack = allocate((select(7, 3, diagonal) * grid.cells + 2) << 2);
  for (let region = 1; region <= regions.count; region++) {
    if (load<u8>(disputed + region - 1) == 0) continue;
    const top = leftTopOf(regions, region);
    setInt(stack, 0, isRoom && hasBit(clues, top) ? top : ~recordOf(regions, region).notFirst);
    for (let depth = 1; depth > 0;) {
      const cell = intAt(stack, --depth);
      if (hasBit(clues, cell) && (isRoom || intAt(values, cell) >= 0)) {
        setInt(out, region - 1, intAt(values, cell));
        break;
      }
      if (hasBit(seen, cell)) continue;
      setBit(seen, cell);
      const exits = exitsOf(grid, regions.right, regions.down, cell);
      // Up, left, right and down.
      for (let order = 0x2431; order != 0; order >>= 4) {
        if ((exits << 1) & (1 << (order & 15))) setInt(stack, depth++, neighbourOf(grid, cell, order & 15));
      }
      for (let corner = 0; diagonal && corner < 4; corner++) {
        const next = neighbourOf(grid, neighbourOf(grid, cell, 1 + (corner >> 1)), 3 + (corner & 1));
        if (next >= 0 && hasBit(regions.members, next)) setInt(stack, depth++, next);
      }
    }
  }
}
