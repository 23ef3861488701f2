// What all the mutators draw from.

export const pick = (random, list) => list[random(list.length)];

/** Makes one change and, ever more rarely, further ones. Many at once would never get past a parser. */
export function severalTimes(random, value, change) {
  do value = change(value);
  while (random(3) === 0);
  return value;
}

/** Where a digit, a byte, a word, a code of a URL or a limit runs out. */
const BOUNDS = [10, 16, 26, 32, 36, 64, 100, 128, 256, 1000, 4096, 10_000, 2 ** 16, 2 ** 24, 2 ** 31, 2 ** 32, 2 ** 53];

/** A number in place of `usual`: next to it, small, or next to a bound. */
export function otherNumber(random, usual = 0) {
  const kind = random(8);
  if (kind < 2) return usual + pick(random, [-2, -1, 1, 2]);
  if (kind < 5) return random(14) - 4;
  return (random(6) ? 1 : -1) * (pick(random, BOUNDS) + random(3) - 1);
}
