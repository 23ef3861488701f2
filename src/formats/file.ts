// The envelope of a pzprv3 file: its header, its sections in order, and what follows them.
import { placedError, quote, type FormatErrorCode } from "../board/errors.js";
import { requireSize } from "../board/limits.js";
import { openScene, type Scene } from "../engine/scene.js";
import { Text } from "../engine/text.js";
import { checkVariant } from "./board.js";
import { wholeNumber } from "./file-grid.js";
import { FileInput } from "./file-input.js";
import { readTail, writeTail } from "./file-tail.js";
import type { FindFormat, Format, Loaded } from "./format.js";
import { countLineFeeds, replaceEach } from "./long-text.js";

const NEWEST_VERSION = 2;
/** White space beyond ASCII, and the characters of no width that pasting brings along. */
const ODD_SPACE = /[^\S\0-\x7f]+|[\u200b-\u200f\u2060]+/g;

interface Header<F> {
  readonly format: F;
  readonly version: number;
  readonly rows: number;
  readonly cols: number;
  readonly end: number;
  /** The header's own text, with the character after it. */
  readonly text: string;
}

function readHeader<F extends Format>(
  file: string,
  firstLine: number,
  find: FindFormat<F>,
  maxCells: number,
): Header<F> {
  const words = /[ \t-\r]*([^ \t-\r]*)/y;
  const line = (): number => firstLine + countLineFeeds(file.slice(0, words.lastIndex).trimEnd());
  const error = (code: FormatErrorCode, cause: string): Error => placedError(code, cause, { line: line() });
  const word = (what: string): string => {
    const found = words.exec(file)![1];
    if (!found) throw error("cut-off", `the file ends before ${what}`);
    return found;
  };
  const count = (what: string): number => {
    const found = word(what);
    if (wholeNumber(found) > 0) return Number(found);
    throw error("bad-size", `${what} must be a positive whole number, not ${quote(found)}`);
  };
  const version = Number(word("its header").slice(7));
  if (!(version <= NEWEST_VERSION)) throw error("unknown-version", `unknown file version 3.${version}`);
  const name = word("its genre");
  const format = find(name);
  if (!format) throw error("unknown-genre", `unknown genre ${quote(name)}`);
  const rows = count("the row count");
  const cols = format.square ? rows : count("the column count");
  requireSize({ cols, rows }, maxCells, false, () => ({ line: line() }));
  return { format, version, rows, cols, end: words.lastIndex, text: file.slice(0, words.lastIndex + 1) };
}

function readSections(format: Format, input: FileInput): void {
  const sections = format.file;
  let hasAnswer = false;
  for (let i = 0; i < sections.length; i++) {
    // A size alone is a blank board, and an answer may be missing as a whole. Nothing else may be.
    const mayEnd =
      input.atEnd() &&
      (i === 0 || sections.slice(i).every(({ role }) => role === "note" || (role === "answer" && !hasAnswer)));
    if (mayEnd) return;
    sections[i].read(input);
    hasAnswer ||= sections[i].role === "answer";
  }
}

/** Puts plain spaces for odd ones, except in the metadata. */
function tidySpaces(file: string): string {
  const metadata = file.search(/(?:info|history):/);
  const end = metadata < 0 ? file.length : metadata;
  return replaceEach(file.slice(0, end), ODD_SPACE, () => " ") + file.slice(end);
}

/** Undefined if the file has a character beyond ASCII and has not been through `tidySpaces`. */
function readBody<F extends Format>(
  file: string,
  header: Header<F>,
  firstLine: number,
  isTidy: boolean,
): Loaded<F> | undefined {
  const { format } = header;
  const scene = openScene(format, header.cols, header.rows, { flags: [] });
  const text = new Text(file, header.end, isTidy ? 3 * file.length : file.length);
  if (text.length > file.length && !isTidy) return undefined;
  const input = new FileInput(scene, header.version, text, firstLine);
  readSections(format, input);
  if (text.peek() >= 0) readTail(input);
  text.release();
  format.fillDefaults?.(scene);
  return { format, scene };
}

/** Reads a file that starts at its header, which was on line `firstLine`. */
export function readFile<F extends Format>(
  file: string,
  firstLine: number,
  find: FindFormat<F>,
  maxCells: number,
): Loaded<F> {
  const tidy = tidySpaces(file);
  return readBody(tidy, readHeader(tidy, firstLine, find, maxCells), firstLine, true)!;
}

/** A header as pzprjs saves it. With one size, as in a sudoku, this takes in a token of the first row too. */
const PLAIN_HEADER = /^pzprv3(?:\.\d)?\r?\n[a-z]+\r?\n\d{1,8}\r?\n[!-~]{1,9}[ \r\n]/;

/** Files come in runs of one genre and size, and reading a header costs as much as reading a small grid. */
let last: { find: unknown; header: Header<Format> } | undefined;

/** Reads a file that needs no searching or tidying. Undefined for any other text. */
export function readPlainFile<F extends Format>(
  text: string,
  find: FindFormat<F>,
  maxCells: number,
): Loaded<F> | undefined {
  let header = last?.find === find ? (last.header as Header<F>) : undefined;
  if (!header || text.lastIndexOf(header.text, 0) < 0 || header.cols * header.rows > maxCells) {
    const start = PLAIN_HEADER.exec(text)?.[0];
    if (!start) return undefined;
    // A copy, because a slice would keep the whole text alive.
    header = readHeader(start.split("\n").join("\n"), 1, find, maxCells);
    last = { find, header };
  }
  return readBody(text, header, 1, false);
}

export function writeFile(format: Format, scene: Scene): string {
  const { variant } = scene.extras;
  checkVariant(variant, (text) => !/[/\r\n]|\s$/.test(text));
  const header = [
    ...(variant === undefined ? [] : [`v:${variant}`]),
    format.fileVersion ? `pzprv3.${format.fileVersion}` : "pzprv3",
    format.id,
    ...(format.square ? [scene.rows] : [scene.rows, scene.cols]),
  ];
  return `${header.join("\n")}\n${format.file.map((section) => section.write(scene)).join("")}${writeTail(scene.extras)}`;
}
