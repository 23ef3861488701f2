// The start of a file or a link: its genre and its size.
import type { Size } from "../board/board.js";
import { placedError, quote, type FormatErrorCode } from "../board/errors.js";
import { requireSize } from "../board/limits.js";
import { wholeNumber } from "./file-grid.js";
import type { FindFormat, Format } from "./format.js";
import { countLineFeeds } from "./long-text.js";
import { unknownGenre } from "./unknown-genre.js";

/** Any genre's file may claim the first of these versions, and one that has such a layout the second. */
const COMMON_VERSION = 2;
const NEWEST_VERSION = 3;
const LINE_FEED = 10;
const SLASH = 47;

export interface Header<F> {
  readonly format: F;
  readonly version: number;
  readonly rows: number;
  readonly cols: number;
  /** Where the text goes on. */
  readonly end: number;
}

const hasVersion = ({ fileVersion = 0 }: Format, version: number): boolean =>
  version <= COMMON_VERSION || version <= fileVersion;

export function readHeader<F extends Format>(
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
  if (!format) throw unknownGenre(name, find.names, { line: line() });
  if (!hasVersion(format, version)) throw error("unknown-version", `unknown file version 3.${version} of ${format.id}`);
  const rows = count("the row count");
  const cols = format.square ? rows : count("the column count");
  requireSize({ cols, rows }, maxCells, false, () => ({ line: line() }));
  return { format, version, rows, cols, end: words.lastIndex };
}

/** Names by their hash. Cutting one out of a text and looking it up afresh costs as much as reading a small grid. */
const names = /* @__PURE__ */ (() => new Array<string>(1024).fill(""))();

/** A header as programs write it: from `at` on, a genre and its size, each followed by `separator`. Undefined for any other. */
function plainHeader<F extends Format>(
  text: string,
  at: number,
  separator: number,
  version: number,
  find: FindFormat<F>,
  maxCells: number,
): Header<F> | undefined {
  const start = at;
  const end = Math.min(text.length, at + 64);
  let hash = 0;
  for (let char; at < end && (char = text.charCodeAt(at)) !== separator; at++) hash = (hash * 31 + char) & 1023;
  let name = names[hash];
  let isSame = name.length === at - start;
  for (let i = 0; isSame && i < name.length; i++) isSame = name.charCodeAt(i) === text.charCodeAt(start + i);
  // A copy, because a slice would keep the whole text alive.
  if (!isSame) name = names[hash] = [...text.slice(start, at)].join("");
  const format = find(name);
  if (!format || !hasVersion(format, version)) return undefined;

  const isFile = separator === LINE_FEED;
  let first = 0;
  let second = 0;
  for (let count = format.square && isFile ? 1 : 2; count > 0; count--) {
    first = second;
    second = 0;
    for (let digit; ++at < end && (digit = text.charCodeAt(at) - 48) >>> 0 < 10;) second = 10 * second + digit;
    if (at >= end || text.charCodeAt(at) !== separator || second === 0) return undefined;
  }
  first ||= second;
  if (first * second > maxCells || (format.square && first !== second)) return undefined;
  return { format, version, rows: isFile ? first : second, cols: isFile ? second : first, end: at + 1 };
}

export function plainFileHeader<F extends Format>(
  text: string,
  find: FindFormat<F>,
  maxCells: number,
): Header<F> | undefined {
  if (text.length < 10 || !text.startsWith("pzprv3")) return undefined;
  const version = text.charCodeAt(6) === 46 ? text.charCodeAt(7) - 48 : 0;
  const end = version > 0 && version <= NEWEST_VERSION ? 8 : 6;
  return text.charCodeAt(end) === LINE_FEED
    ? plainHeader(text, end + 1, LINE_FEED, version, find, maxCells)
    : undefined;
}

/** A link without flags, with nothing around it, and whose data is free of all that a link may end at. */
const PLAIN_LINK =
  /^(?:https?:\/\/(?:puzz\.link|pzv\.jp)\/p(?:\.html)?\?)?[a-z][a-z\d-]*\/\d+\/\d+\/[\w.+*$@-][\w.+*$@/-]*$/;

export function plainLinkHeader<F extends Format>(
  text: string,
  find: FindFormat<F>,
  maxCells: number,
): Header<F> | undefined {
  return PLAIN_LINK.test(text) ? plainHeader(text, text.indexOf("?") + 1, SLASH, 0, find, maxCells) : undefined;
}

/** The width of a board whose header says `cols`, and whose data follows `start` in a text. */
export function widthOf(format: Format, { cols, rows }: Size, text: string, start: number, maxCells: number): number {
  if (!format.spareColumns) return cols;
  const width = cols + format.spareColumns(text.slice(start).trimStart().charAt(0));
  requireSize({ cols: width, rows }, maxCells);
  return width;
}

/** The width that a header gives for a board and its data. */
export function statedWidthOf(format: Format, { cols }: Size, data: string): number {
  const width = cols - (format.spareColumns?.(data.charAt(0)) ?? 0);
  if (width > 0) return width;
  throw placedError("cannot-write", "the board is too narrow for the way in which its rows lie");
}
