// `pencilcheck/lazy`: loads a genre when a puzzle names it.
import type { IdOf } from "./board/names.js";
import type { Checker } from "./checker/api.js";
import { createChecker } from "./checker/checker.js";
import type { Genre } from "./checker/genre.js";
import type { Translated } from "./formats/format.js";
import { genreIn } from "./formats/read.js";
import { SPLIT_OFF } from "./genres/split-off.js";
import { listing } from "./genres/listing.generated.js";

export { PuzzleFormatError } from "./board/errors.js";
export { init } from "./engine/embedded.js";

export interface GenreEntry {
  readonly id: string;
  /** The other names under which it is read. */
  readonly aliases: readonly string[];
  readonly names: Translated;
}

export interface GenreChecker<G extends string = string> extends Checker<G> {
  readonly genre: Genre;
}

/** Every built-in genre, in order of id. */
export const genreList: readonly GenreEntry[] = listing.map(([id, aliases, en, ja]) => ({
  id,
  aliases,
  names: { en, ja },
}));

const byName = new Map(
  listing.flatMap(([id, aliases, , , load]) =>
    [id, ...aliases].map((name) => [name, { id, load, splitOff: SPLIT_OFF[id] }]),
  ),
);
const find = Object.assign((name: string) => byName.get(name.toLowerCase()), { names: [...byName.keys()] });
const checkers = new Map<string, GenreChecker>();

/** The id of the genre that a file, a URL, a board's JSON or an alias names. */
export function genreOf(text: string): string {
  return genreIn(text, find).id;
}

/** A checker for that one genre. */
export function checkerFor<Name extends string>(textOrId: Name): Promise<GenreChecker<IdOf<Name>>>;
export async function checkerFor(textOrId: string): Promise<GenreChecker> {
  const { id, load } = genreIn(textOrId, find);
  // Older texts of a genre that was split off bear the other's name.
  const former = Object.keys(SPLIT_OFF).filter((name) => SPLIT_OFF[name]!.some((genre) => genre.id === id));
  const genres = await Promise.all([load(), ...former.map((name) => find(name)!.load())]);
  if (!checkers.has(id)) checkers.set(id, { ...createChecker(genres), genre: genres[0] });
  return checkers.get(id)!;
}
