import { Grid, bitsFrom, newMask, setWord, wordAt } from "./grid";

/**
 * The cells whose links form one of the wanted patterns. A pattern is a sum of 1 (up), 2 (down),
 * 4 (left) and 8 (right); bit p of `patterns` says whether pattern p is wanted.
 */
export function withExits(grid: Grid, right: usize, down: usize, patterns: i32): usize {
  const out = newMask(grid);
  for (let w = 0, words = grid.words; w < words; w++) {
    const up = bitsFrom(down, (w << 6) - grid.cols, words);
    const left = bitsFrom(right, (w << 6) - 1, words);
    let found: u64 = 0;
    for (let rest = patterns; rest != 0; rest &= rest - 1) {
      const pattern = <u64>ctz(rest);
      found |=
        (up ^ ((pattern & 1) - 1)) &
        (wordAt(down, w) ^ (((pattern >> 1) & 1) - 1)) &
        (left ^ (((pattern >> 2) & 1) - 1)) &
        (wordAt(right, w) ^ ((pattern >> 3) - 1));
    }
    setWord(out, w, found & wordAt(grid.all, w));
  }
  return out;
}
