import { wordAt } from "./grid";
import { Regions } from "./label";
import { intAt } from "./memory";

// For four cells, by their member bits and run starts: which of four labels each cell takes.
const shuffles = memory.data(256 * 16, 16);
let hasShuffles = false;

function buildShuffles(): void {
  for (let bits = 0; bits < 256; bits++) {
    for (let cell = 0; cell < 4; cell++) {
      const run = popcnt((bits >> 4) & ((2 << cell) - 2));
      const lanes = (bits >> cell) & 1 ? 0x03020100 + run * 0x04040404 : -1;
      store<i32>(shuffles + (bits << 4) + (cell << 2), lanes);
    }
  }
  hasShuffles = true;
}

/** Writes an i32 label for each cell of `wordCount` mask words, from word `firstWord` on. */
export function paint(regions: Regions, firstWord: i32, wordCount: i32, out: usize): void {
  if (!hasShuffles) buildShuffles();
  for (let w = firstWord; w < firstWord + wordCount; w++) {
    let members = wordAt(regions.members, w);
    let starts = wordAt(regions.starts, w);
    let labels = regions.labels + (intAt(regions.ranks, 2 * w) << 2);
    for (const end = out + 256; out < end; out += 16) {
      const started = (<i32>starts) & 15;
      const shuffle = v128.load(shuffles + ((((<i32>members) & 15) | (started << 4)) << 4));
      v128.store(out, v128.swizzle(v128.load(labels + ((started & 1) << 2)), shuffle));
      labels += popcnt(started) << 2;
      members >>= 4;
      starts >>= 4;
    }
  }
}
