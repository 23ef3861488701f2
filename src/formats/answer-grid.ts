// The shapes in which a grid of symbols may come.
import type { Size } from "../board/board.js";
import { ints } from "../engine/memory.js";
import { PuzzleFormatError, placedError, quote, type FormatErrorCode } from "../board/errors.js";

export type AnswerSymbol = string | number | boolean | null;

/** Rows of text, in an array or in one string; rows of symbols; or all the symbols in one flat array. */
export type AnswerGrid = string | readonly (string | ArrayLike<AnswerSymbol>)[] | ArrayLike<AnswerSymbol>;

/** A row as a program prints it: within brackets or quotation marks, perhaps after a name. */
const PRINTED_ROW = /^(?:(?:[\w.]{4,}(?=\())?[[({][^]*[\])}]|"[^"]+"|'[^']+')[,;]?$/;

const isList = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);

/** The first matches, up to a limit: an array of them all might not fit in memory. */
function firstMatches(text: string, pattern: RegExp, limit: number): string[] {
  const found = [];
  for (let match; found.length < limit && (match = pattern.exec(text));) found.push(match[0]);
  return found;
}

/** A grid's symbols in reading order, and a way to blame one. */
export class Symbols implements Size {
  declare readonly cols: number;
  declare readonly rows: number;
  declare readonly list: ArrayLike<unknown>;
  /** Whether they were cut from rows of text, rather than given one by one. */
  declare isText: boolean;
  declare private readonly name: string;
  declare private readonly code: FormatErrorCode;

  /** A row may also have the length that `rowLength` gives it, and then ends in blanks. */
  constructor(
    grid: unknown,
    { cols, rows }: Size,
    name: string,
    code: FormatErrorCode = "bad-answer",
    private readonly rowLength?: (row: number) => number,
  ) {
    this.cols = cols;
    this.rows = rows;
    this.name = name;
    this.code = code;
    this.isText = false;
    this.list = this.flatten(grid);
  }

  error(index: number, cause: string): PuzzleFormatError {
    return this.errorAt(Math.floor(index / this.cols), index % this.cols, cause);
  }

  unknown(index: number, expected: string): PuzzleFormatError {
    return this.error(index, `unknown symbol ${quote(this.list[index])}; expected ${expected}`);
  }

  private errorAt(row: number, col: number, cause: string): PuzzleFormatError {
    const error = placedError(this.code, cause, { row: row + 1, column: col + 1 });
    error.message = `${this.name}, ${error.message}`;
    return error;
  }

  private flatten(grid: unknown): ArrayLike<unknown> {
    const { cols, rows } = this;
    const lines = typeof grid === "string" ? firstMatches(grid, /\S[^\r\n]*/g, rows + 1) : grid;
    if (!isList(lines))
      throw new PuzzleFormatError(this.code, `${this.name} must be text or an array, not ${quote(grid)}`);
    const first = lines[0];
    const isFlat =
      typeof first === "string" ? lines.length === cols * rows && cols > 1 && lines === grid : !isList(first);
    if (isFlat) {
      if (lines.length === cols * rows) return lines;
      const cause = `it has ${lines.length} values, expected ${rows} rows of ${cols}`;
      throw this.error(Math.min(lines.length, cols * rows), cause);
    }
    if (lines.length !== rows) {
      if (typeof first === "string") this.refusePrinted(first.trim(), 0);
      const count = lines !== grid && lines.length > rows ? `more than ${rows}` : lines.length;
      throw this.errorAt(Math.min(lines.length, rows), 0, `it has ${count} rows, expected ${rows}`);
    }
    return this.joinRows(lines);
  }

  private joinRows(lines: ArrayLike<unknown>): unknown[] {
    const { cols } = this;
    const list: unknown[] = [];
    for (let y = 0; y < lines.length; y++) {
      const line = lines[y];
      const row = typeof line === "string" ? this.splitRow(line.trim(), y) : line;
      if (!isList(row)) throw this.errorAt(y, 0, `a row must be text or an array, not ${quote(row)}`);
      if (row.length !== cols && row.length !== this.rowLength?.(y)) {
        const count = row !== line && row.length > 2 * cols ? `more than ${2 * cols}` : row.length;
        throw this.errorAt(y, Math.min(row.length, cols), `the row has ${count} symbols, expected ${cols}`);
      }
      for (let x = 0; x < cols; x++) list.push(x < row.length ? row[x] : null);
    }
    return list;
  }

  private splitRow(text: string, y: number): string[] {
    this.isText = true;
    this.refusePrinted(text, y);
    const limit = 2 * this.cols + 1;
    if (/[\s,]/.test(text)) return text.split(/\s*,\s*|\s+/, limit);
    if (/^[!-~\u2190-\u25ff]{2,}$/.test(text) && this.cols > 1) return text.slice(0, limit).split("");
    // A character may take two code units, and more for its accents or its emoji style.
    return this.cols === 1 && text ? [text] : firstMatches(text, /[^]\p{M}{0,9}/gu, limit);
  }

  private refusePrinted(text: string, y: number): void {
    if (!PRINTED_ROW.test(text)) return;
    throw this.errorAt(y, 0, "the row is in brackets or quotation marks; take them out, or pass the rows as arrays");
  }
}

/**
 * The commonest shape needs no symbols: an array of rows with a character of `chars` for each cell, which
 * stands for its index. It writes those to a plane of bytes. False, perhaps midway, for any other grid.
 */
export function readPlainRows(grid: unknown, { cols, rows }: Size, chars: Int8Array, address: number): boolean {
  if (!Array.isArray(grid) || grid.length !== rows) return false;
  let pending = 0;
  let unknown = 0;
  for (let y = 0; y < rows; y++) {
    const row: unknown = grid[y];
    if (typeof row !== "string" || row.length !== cols) return false;
    for (let x = 0; x < cols; x++) {
      const char = row.charCodeAt(x);
      const value = chars[char & 127];
      unknown |= char | value;
      pending |= value << (address << 3);
      if ((++address & 3) !== 0) continue;
      if (unknown >>> 7) return false;
      ints[(address >> 2) - 1] = pending;
      pending = 0;
    }
  }
  if (unknown >>> 7 === 0) ints[address >> 2] = pending;
  return unknown >>> 7 === 0;
}

/** Rows of text where every symbol is one plain character, and else rows of symbols. */
export function gridOf({ cols, rows }: Size, symbolAt: (index: number) => AnswerSymbol): AnswerGrid {
  const grid = Array.from({ length: rows }, (_, y) => Array.from({ length: cols }, (_, x) => symbolAt(y * cols + x)));
  const isPlain = (symbol: AnswerSymbol): boolean =>
    typeof symbol === "string" && /^[\w#+./\\\u2190-\u25ff]$/.test(symbol);
  return cols > 0 && grid.every((row) => row.every(isPlain)) ? grid.map((row) => row.join("")) : grid;
}

/** A table for `readPlainRows`. */
export function charTable(chars: string): Int8Array {
  return Int8Array.from({ length: 128 }, (_, code) => chars.indexOf(String.fromCharCode(code)));
}

export function isBlank(symbol: unknown): boolean {
  return symbol === "." || symbol === 0 || symbol === "0" || symbol === false || symbol === null || symbol === "";
}

/** A whole number, written as one or as digits; NaN for anything else. */
export function numberIn(symbol: unknown): number {
  if (typeof symbol !== "string") return Number.isInteger(symbol) ? (symbol as number) : NaN;
  if (symbol.length !== 1) return /^\d+$/.test(symbol) ? Number(symbol) : NaN;
  const digit = symbol.charCodeAt(0) - 48;
  return digit >= 0 && digit <= 9 ? digit : NaN;
}
