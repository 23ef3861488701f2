// `pencilcheck`: a checker for every built-in genre.
import type { Board } from "./board/board.js";
import { PuzzleFormatError, quote } from "./board/errors.js";
import { createChecker } from "./checker/checker.js";
import { createBoard as createBoardOf, type BoardSpec } from "./checker/create-board.js";
import { namesOf, type Genre } from "./checker/genre.js";
import { builtInGenres } from "./genres/index.js";

export * from "./common.js";

/** Every built-in genre, in order of id. */
export const genres: readonly Genre[] = builtInGenres;

export const { check, conflicts, parse, toFile, toUrl, message } = createChecker(genres);

/** A board from plain arrays, or a blank one from a size alone. Throws a `PuzzleFormatError` for what does not fit. */
export function createBoard(genre: string | Genre, spec: BoardSpec): Board {
  const found = typeof genre === "string" ? genres.find((candidate) => namesOf(candidate).includes(genre)) : genre;
  if (!found) throw new PuzzleFormatError("unknown-genre", `unknown genre ${quote(genre)}`);
  return createBoardOf(found, spec);
}
