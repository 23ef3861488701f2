/** Gives a whole number below `bound`. */
export type Random = (bound: number) => number;

/** A seeded generator (mulberry32). */
export function createRandom(seed: number): Random {
  let state = seed | 0;
  return (bound) => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return Math.floor((((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32) * bound);
  };
}

/** Cuts a length into [start, length] spans of at least `least` and less than twice that, or up to `most`. */
export function spans(random: Random, total: number, least: number, most: number): [start: number, length: number][] {
  const result: [number, number][] = [];
  for (let start = 0; start < total;) {
    const left = total - start;
    const length = left < 2 * least ? left : least + random(Math.min(most, left - least) - least + 1);
    result.push([start, length]);
    start += length;
  }
  return result;
}
