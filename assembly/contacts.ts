// Which regions lie on the two sides of an edge or a corner.
import { isWanted, newArray, newFilled, shorten } from "./column";
import { newMask, setWord, wordAt } from "./grid";
import { Regions, regionOfMember } from "./label";
import { countCells } from "./mask";
import { allocate, intAt, setInt } from "./memory";

/** In `how`. Its next bit lets a region meet itself. */
const DIAGONAL = 1;

/**
 * Two columns of the wanted regions that meet from a cell of `level` to its right and from one of
 * `upright` downwards; or else down to the left and to the right. A pair may stand more than once.
 */
export function contacts(regions: Regions, level: usize, upright: usize, how: i32, wanted: usize): usize {
  const grid = regions.grid;
  const most = countCells(grid, level) + countCells(grid, upright);
  const out = allocate(8);
  const firsts = newArray(most, 2);
  const seconds = newArray(most, 2);
  const lastMet = newFilled(regions.count, 2, -1);
  let count = 0;
  for (let pass = 0; pass < 2; pass++) {
    const cells = pass ? upright : level;
    const offset = how & DIAGONAL ? grid.cols + 2 * pass - 1 : pass ? grid.cols : 1;
    for (let w = 0, words = grid.words; w < words; w++) {
      for (let rest = wordAt(cells, w); rest != 0; rest &= rest - 1) {
        const cell = (w << 6) + <i32>ctz(rest);
        const a = regionOfMember(regions, cell) - 1;
        const b = regionOfMember(regions, cell + offset) - 1;
        setInt(firsts, count, a);
        setInt(seconds, count, b);
        // Two regions mostly touch along several cells, and rules are spared most of those repeats.
        let isNew = i32(intAt(lastMet, a) != b) & (i32(a != b) | (how >> 1));
        if (wanted != 0) isNew &= i32(isWanted(wanted, a)) & i32(isWanted(wanted, b));
        setInt(lastMet, a, b);
        count += isNew;
      }
    }
  }
  shorten(firsts, count);
  shorten(seconds, count);
  store<usize>(out, firsts);
  store<usize>(out, seconds, 4);
  return out;
}

/** The cells of a mask that share their region with the member `offset` further on. */
export function unparted(regions: Regions, cells: usize, offset: i32): usize {
  const out = newMask(regions.grid);
  for (let w = 0, words = regions.grid.words; w < words; w++) {
    let found: u64 = 0;
    for (let rest = wordAt(cells, w); rest != 0; rest &= rest - 1) {
      const cell = (w << 6) + <i32>ctz(rest);
      found |= rest & -rest & -u64(regionOfMember(regions, cell) == regionOfMember(regions, cell + offset));
    }
    setWord(out, w, found);
  }
  return out;
}
