import { placedError, quote, type Place, type PuzzleFormatError } from "../board/errors.js";

/** Longer than any genre's name. */
const LONGEST = 40;

/** How many letters must be added, dropped or changed. */
function distance(from: string, to: string): number {
  const row = Array.from({ length: to.length + 1 }, (_, i) => i);
  for (let i = 0; i < from.length; i++) {
    let diagonal = row[0]++;
    for (let k = 0; k < to.length; k++)
      [diagonal, row[k + 1]] = [row[k + 1], Math.min(row[k] + 1, row[k + 1] + 1, diagonal + +(from[i] !== to[k]))];
  }
  return row[to.length];
}

function nearest(given: string, names: Iterable<string>): string | undefined {
  let [found, least] = [undefined as string | undefined, given.length / 2];
  for (const name of names) {
    const steps = distance(given, name);
    if (steps < least) [found, least] = [name, steps];
  }
  return found;
}

export function unknownGenre(given: unknown, names: Iterable<string> = [], place?: Place): PuzzleFormatError {
  const genre = String(given);
  const suggestion = genre.length > LONGEST ? undefined : nearest(genre.toLowerCase(), names);
  const cause = `unknown genre ${quote(given)}${suggestion ? `; the nearest is ${quote(suggestion)}` : ""}`;
  return Object.assign(placedError("unknown-genre", cause, place), { genre }, suggestion && { suggestion });
}
