import { PuzzleFormatError, quote } from "../board/errors.js";
import { textLimit } from "../board/limits.js";
import { readFile, readPlainFile } from "./file.js";
import type { FindFormat, Format, Loaded } from "./format.js";
import { fieldsOf, looksLikeJson, readJson } from "./json.js";
import { locate } from "./locate.js";
import { meantByFile, meantByUrl } from "./split-off.js";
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

/** The genre that a text names, or that it is the name of. It reads no more than it must to tell. */
export function genreIn<G extends Pick<Format, "splitOff">>(text: string, find: FindFormat<G>): G {
  if (typeof text !== "string")
    throw new PuzzleFormatError("not-a-puzzle", `expected a puzzle or a genre as a string, not ${quote(text)}`);
  const named = (name: string): G => {
    const genre = find(name);
    if (genre === undefined) throw unknownGenre(name, find.names);
    return genre;
  };
  if (looksLikeJson(text)) return named(fieldsOf(text).genre.trim());
  if (/^\s*[\w-]+\s*$/.test(text)) return named(text.trim());
  const found = locate(text, find);
  if (!("file" in found)) return meantByUrl(named(found.genre), found.rest, find);
  const [header, name = "", rows = 0, cols = 0] = /^\S+\s+(\S+)(?:\s+(\d+)\s+(\d+))?/.exec(found.file) ?? [""];
  return meantByFile(named(name), found.file, header.length, { cols: +cols, rows: +rows }, find);
}
