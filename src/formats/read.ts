import { PuzzleFormatError, quote } from "../board/errors.js";
import { textLimit } from "../board/limits.js";
import { readFile, readPlainFile } from "./file.js";
import type { FindFormat, Format, Loaded } from "./format.js";
import { fieldsOf, looksLikeJson, readJson } from "./json.js";
import { locate } from "./locate.js";
import { unknownGenre } from "./unknown-genre.js";
import { readPlainUrl, readUrl } from "./url.js";

/** Reads a pzprv3 file, a URL or our JSON into wasm memory. */
export function readText<F extends Format>(text: string, find: FindFormat<F>, maxCells: number): Loaded<F> {
  if (typeof text !== "string") {
    throw new PuzzleFormatError("not-a-puzzle", `expected a pzprv3 file or a URL as a string, not ${quote(text)}`);
  }
  if (text.length > textLimit(maxCells)) {
    const cause = `the text is too large: ${text.length} characters, and the limit is ${textLimit(maxCells)}`;
    throw new PuzzleFormatError("too-large", cause, { line: 1 });
  }
  const plain = readPlainFile(text, find, maxCells) ?? readPlainUrl(text, find, maxCells);
  if (plain) return plain;
  if (looksLikeJson(text)) return readJson(text, find, maxCells);
  const found = locate(text, find);
  const loaded =
    "file" in found ? readFile(found.file, found.firstLine, find, maxCells) : readUrl(found, find, maxCells);
  if (found.variant !== undefined) loaded.scene.extras.variant = found.variant;
  return loaded;
}

/** The genre that a text names, or that it is the name of. It reads nothing else. */
export function genreIn<G>(text: string, find: FindFormat<G>): G {
  let name = text;
  if (typeof text !== "string")
    throw new PuzzleFormatError("not-a-puzzle", `expected a puzzle or a genre as a string, not ${quote(text)}`);
  if (looksLikeJson(text)) name = fieldsOf(text).genre;
  else if (!/^\s*[\w-]+\s*$/.test(text)) {
    const found = locate(text, find);
    name = "file" in found ? (/^\S+\s+(\S+)/.exec(found.file)?.[1] ?? "") : found.genre;
  }
  const genre = find(name.trim());
  if (genre === undefined) throw unknownGenre(name.trim(), find.names);
  return genre;
}
