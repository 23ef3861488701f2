import { PuzzleFormatError } from "../board/errors.js";
import { textLimit } from "../board/limits.js";
import { readFile, tidySpaces } from "./file.js";
import type { FindFormat, Format, Loaded } from "./format.js";
import { locate } from "./locate.js";
import { readUrl } from "./url.js";

/** A file as pzprjs saves it needs no search. This takes in the whole header, whether that has one size or two. */
const PLAIN_HEADER = /^pzprv3(?:\.\d)?\r?\n[a-z]+\r?\n\d+\r?\n[!-~]+[ \r\n]/;

/** Reads a pzprv3 file or a URL into wasm memory. */
export function readText<F extends Format>(text: string, find: FindFormat<F>, maxCells: number): Loaded<F> {
  if (text.length > textLimit(maxCells)) {
    const cause = `the text is too large: ${text.length} characters, and the limit is ${textLimit(maxCells)}`;
    throw new PuzzleFormatError("too-large", cause, { line: 1 });
  }
  const plain = PLAIN_HEADER.test(text) && readFile(text, 1, find, maxCells, false);
  if (plain) return plain;
  const found = locate(text);
  const loaded =
    "file" in found
      ? readFile(tidySpaces(found.file), found.firstLine, find, maxCells, true)!
      : readUrl(found, find, maxCells);
  if (found.variant !== undefined) loaded.scene.extras.variant = found.variant;
  return loaded;
}
