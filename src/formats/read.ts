import { PuzzleFormatError, quote } from "../board/errors.js";
import { textLimit } from "../board/limits.js";
import { readFile, readPlainFile } from "./file.js";
import type { FindFormat, Format, Loaded } from "./format.js";
import { locate } from "./locate.js";
import { readPlainUrl, readUrl } from "./url.js";

/** Reads a pzprv3 file or a URL into wasm memory. */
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
  const found = locate(text, find);
  const loaded =
    "file" in found ? readFile(found.file, found.firstLine, find, maxCells) : readUrl(found, find, maxCells);
  if (found.variant !== undefined) loaded.scene.extras.variant = found.variant;
  return loaded;
}
