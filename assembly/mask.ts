// Set operations on masks.
import { Grid, bitsFrom, emptyMask, lowBits, newMask, setWord, wordAt } from "./grid";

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

export function hasCells(grid: Grid, mask: usize): bool {
  let found: u64 = 0;
  for (let w = 0, words = grid.words; w < words; w++) found |= wordAt(mask, w);
  return found != 0;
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

/** The cells of a mask whose neighbour to the right, or else below, is in it too. */
export function touching(grid: Grid, mask: usize, isRight: bool): usize {
  const out = newMask(grid);
  const offset = isRight ? 1 : grid.cols;
  const hasNeighbour = isRight ? grid.hasRight : mask;
  for (let w = 0, words = grid.words; w < words; w++) {
    setWord(out, w, wordAt(mask, w) & bitsFrom(mask, (w << 6) + offset, words) & wordAt(hasNeighbour, w));
  }
  return out;
}

/** A mask on a larger grid, from the point `start` on. */
export function embed(grid: Grid, mask: usize, larger: Grid, start: i32): usize {
  const out = emptyMask(larger);
  const cols = grid.cols;
  // Whole words at a time: overlapping stores would each wait for the one before.
  for (let from = 0, to = start; from < grid.cells; from += cols, to += larger.cols) {
    for (let x = 0; x < cols; x += 64) {
      const bits = bitsFrom(mask, from + x, grid.words) & lowBits(min(cols - x, 64));
      const w = (to + x) >> 6;
      setWord(out, w, wordAt(out, w) | (bits << (to + x)));
      setWord(out, w + 1, wordAt(out, w + 1) | ((bits >> 1) >> ~(to + x)));
    }
  }
  return out;
}
