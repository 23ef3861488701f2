// Set operations on masks.
import { Grid, bitsFrom, emptyMask, newMask, setBit, setWord, wordAt } from "./grid";

export function intersect(grid: Grid, a: usize, b: usize): usize {
  const out = newMask(grid);
  for (let w = 0, words = grid.words; w < words; w++) setWord(out, w, wordAt(a, w) & wordAt(b, w));
  return out;
}

export function unite(grid: Grid, a: usize, b: usize): usize {
  const out = newMask(grid);
  for (let w = 0, words = grid.words; w < words; w++) setWord(out, w, wordAt(a, w) | wordAt(b, w));
  return out;
}

export function subtract(grid: Grid, a: usize, b: usize): usize {
  const out = newMask(grid);
  for (let w = 0, words = grid.words; w < words; w++) setWord(out, w, wordAt(a, w) & ~wordAt(b, w));
  return out;
}

export function addTo(grid: Grid, target: usize, added: usize): void {
  for (let w = 0, words = grid.words; w < words; w++) {
    setWord(target, w, wordAt(target, w) | wordAt(added, w));
  }
}

export function countCells(grid: Grid, mask: usize): i32 {
  let count = 0;
  for (let w = 0, words = grid.words; w < words; w++) count += <i32>popcnt(wordAt(mask, w));
  return count;
}

/** The cells whose neighbour `dx` to the right and `dy` below, each -1, 0 or 1, is in the mask. */
export function beside(grid: Grid, mask: usize, dx: i32, dy: i32): usize {
  const out = newMask(grid);
  const words = grid.words;
  const offset = dy * grid.cols + dx;
  const hasNeighbour = dx == 0 ? grid.all : grid.hasRight;
  const lag = min(dx, 0);
  for (let w = 0; w < words; w++) {
    const cell = w << 6;
    setWord(out, w, bitsFrom(mask, cell + offset, words) & bitsFrom(hasNeighbour, cell + lag, words));
  }
  return out;
}

/** The cells of a mask that have a neighbour in it, apart from the pairs of `right` and `down`. 0 if there are none. */
export function touching(grid: Grid, mask: usize, right: usize, down: usize): usize {
  let out: usize = 0;
  for (let w = 0, words = grid.words; w < words; w++) {
    const here = wordAt(mask, w);
    const level = here & ((here >> 1) | (wordAt(mask, w + 1) << 63)) & wordAt(grid.hasRight, w) & ~wordAt(right, w);
    const upright = here & bitsFrom(mask, (w << 6) + grid.cols, words) & ~wordAt(down, w);
    for (let rest = level | upright; rest != 0; rest &= rest - 1) {
      const cell = (w << 6) + <i32>ctz(rest);
      if (out == 0) out = emptyMask(grid);
      setBit(out, cell);
      setBit(out, cell + <i32>((level >> cell) & 1));
      setBit(out, cell + <i32>((upright >> cell) & 1) * grid.cols);
    }
  }
  return out;
}
