// The shapes in which a grid of symbols may come.
import type { Size } from "../board/board.js";
import { ints } from "../engine/memory.js";
import { PuzzleFormatError, placedError, quote, type FormatErrorCode } from "../board/errors.js";
import type { Scene } from "../engine/scene.js";
import { MARK_THE_ANSWER, isPrinted, markedBlock, readPrinted, valueOfWord } from "./printed-block.js";
import { undressedRows } from "./printed-rows.js";

export type AnswerSymbol = string | number | boolean | null;

/** Rows of text, in an array or in one string; rows of symbols; or all the symbols in one flat array. */
export type AnswerGrid = string | readonly (string | ArrayLike<AnswerSymbol>)[] | ArrayLike<AnswerSymbol>;

/** A row within brackets, perhaps after a name. */
const BRACKETED_ROW = /^(?:[\w.]{4,}(?=\())?[[({][^]*[\])}][,;]?$/;
const QUOTED_ROW = /^(?:"[^"]+"|'[^']+')(?:\s*(?:,\s*)?(?:"[^"]*"|'[^']*'))*[,;]?$/;
/** Words that no grid has side by side, or a heading. */
const PROSE = /\p{L}{2}[a-z] [a-z]{2}|[a-z]{2}(?::\**\s|[:.!]\**\s*$)|[\u3040-\u30ff]{2}/mu;

export interface GridOptions {
  code?: FormatErrorCode;
  /** A row may also have this length, and then ends in blanks. */
  rowLength?: (row: number) => number;
  /** The punctuation that is among its symbols. With a space, it may be a picture whose blanks are spaces. */
  own?: string;
  /** The user's symbols, with ours for each. */
  renamed?: ReadonlyMap<string, string>;
}

/** How many words, signs or characters a dressed-up grid may have. */
const mostFor = ({ cols, rows }: Size): number => 64 * (cols + 1) * (rows + 1) + 65_536;

/** What a text prints, if that is a list or an object, and else the block that it marks as its answer. */
export function unwrapped(text: string, size: Size, name: string, code: FormatErrorCode = "bad-answer"): unknown {
  const refuse = (cause: string): Error => new PuzzleFormatError(code, `${name}: ${cause}`);
  const block = markedBlock(text, size, refuse);
  return isPrinted(block) ? readPrinted(block, mostFor(size), refuse) : block;
}

const isLines = (grid: unknown): grid is string[] =>
  Array.isArray(grid) && grid.every((row) => typeof row === "string");

const isList = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);

/** Readers turn symbols into text, which may throw for these. */
const isNoSymbol = (value: unknown): boolean =>
  typeof value === "object" ? value !== null : typeof value === "symbol";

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
  declare private readonly options: GridOptions;

  constructor(grid: unknown, { cols, rows }: Size, name: string, options: GridOptions = {}) {
    this.cols = cols;
    this.rows = rows;
    this.name = name;
    this.options = options;
    this.isText = false;
    const { renamed } = options;
    const list = this.read(grid);
    const stray = Array.isArray(list) ? list.findIndex(isNoSymbol) : -1;
    if (stray >= 0) throw this.error(stray, `a symbol must be text or a number, not ${quote(list[stray])}`);
    this.list = renamed ? Array.from(list, (symbol) => renamed.get(String(symbol)) ?? symbol) : list;
  }

  error(index: number, cause: string): PuzzleFormatError {
    return this.errorAt(Math.floor(index / this.cols), index % this.cols, cause);
  }

  unknown(index: number, expected: string): PuzzleFormatError {
    const symbol = this.list[index];
    const hint =
      typeof symbol === "string" && !this.options.code ? '. The option "symbols" says what your own stand for' : "";
    return this.error(index, `unknown symbol ${quote(symbol)}; expected ${expected}${hint}`);
  }

  private get code(): FormatErrorCode {
    return this.options.code ?? "bad-answer";
  }

  private errorAt(row: number, col: number, cause: string): PuzzleFormatError {
    const error = placedError(this.code, cause, { row: row + 1, column: col + 1 });
    error.message = `${this.name}, ${error.message}`;
    return error;
  }

  private read(given: unknown): ArrayLike<unknown> {
    const isPrintedLines =
      Array.isArray(given) && typeof given[0] === "string" && /^\s*[\w.]*[[(].*[\]),]/.test(given[0]) && isLines(given);
    const text = isPrintedLines ? given.join("\n") : given;
    const grid = typeof text === "string" ? unwrapped(text, this, this.name, this.code) : text;
    try {
      return this.flatten(grid);
    } catch (error) {
      const whole = isLines(grid) ? grid.join("\n") : grid;
      if (typeof whole !== "string" || whole.length > mostFor(this)) throw error;
      const { own = "", renamed } = this.options;
      const rows = undressedRows(whole, this, own + [...(renamed?.keys() ?? [])].join(""), renamed?.has(" ") ?? false);
      if (PROSE.test(whole.slice(0, 4096) + "\n" + whole.slice(-4096)) && rows?.length !== this.rows)
        (error as Error).message += `. It seems to have prose besides its grid: ${MARK_THE_ANSWER}`;
      else if (rows) {
        this.isText = true;
        return this.joinRows(rows);
      }
      throw error;
    }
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
    if (lines !== grid && lines.length > rows)
      throw this.errorAt(rows, 0, `it has more than ${rows} rows, expected ${rows}`);
    return this.joinRows(lines);
  }

  private joinRows(lines: ArrayLike<unknown>): unknown[] {
    const { cols, rows } = this;
    if (lines.length !== rows)
      throw this.errorAt(Math.min(lines.length, rows), 0, `it has ${lines.length} rows, expected ${rows}`);
    const list: unknown[] = [];
    for (let y = 0; y < lines.length; y++) {
      const line = lines[y];
      const row = typeof line === "string" ? this.splitRow(line.trim(), y) : line;
      if (!isList(row)) throw this.errorAt(y, 0, `a row must be text or an array, not ${quote(row)}`);
      if (row.length !== cols && row.length !== this.options.rowLength?.(y)) {
        const count = row !== line && row.length > 2 * cols ? `more than ${2 * cols}` : row.length;
        throw this.errorAt(y, Math.min(row.length, cols), `the row has ${count} symbols, expected ${cols}`);
      }
      for (let x = 0; x < cols; x++) list.push(x < row.length ? row[x] : null);
    }
    return list;
  }

  private splitRow(text: string, y: number): unknown {
    this.isText = true;
    const limit = 2 * this.cols + 1;
    if (BRACKETED_ROW.test(text)) throw this.errorAt(y, 0, "the row is in brackets, but the first one is not");
    if (/^["']/.test(text) && text.length < 1e5 && QUOTED_ROW.test(text)) {
      const row = readPrinted(text, 1e5, (cause) => this.errorAt(y, 0, cause));
      return typeof row === "string" ? this.splitRow(row.trim(), y) : row;
    }
    if (/[\s,]/.test(text)) {
      const words = text.split(/\s*,\s*|\s+/, limit);
      return /\d\.0|rue|alse/.test(text) ? words.map((word) => valueOfWord(word) ?? word) : words;
    }
    if (/^[!-~\u2190-\u25ff]{2,}$/.test(text) && this.cols > 1) return text.slice(0, limit).split("");
    // A character may take two code units, and more for its accents or its emoji style.
    return this.cols === 1 && text ? [text] : firstMatches(text, /[^]\p{M}{0,9}/gu, limit);
  }
}

/** A grid of an answer: by default, with a symbol for each cell. */
export function answerGrid(
  scene: Scene,
  grid: unknown,
  name: string,
  own?: string,
  size: Size = scene,
  rowLength?: GridOptions["rowLength"],
): Symbols {
  return new Symbols(grid, size, name, { own, rowLength, renamed: scene.renamedSymbols });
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

export const isBlackSquare = (symbol: unknown): boolean =>
  typeof symbol === "string" && /^[■█◼◾▪⬛][\ufe0e\ufe0f]?$/.test(symbol);

export const isWhiteSquare = (symbol: unknown): boolean =>
  typeof symbol === "string" && /^[□◻◽▫⬜]\p{VS}?$/u.test(symbol);

/** A blank that is written in another way. A genre may have a use of its own for it. */
export const looksBlank = (symbol: unknown): boolean =>
  isWhiteSquare(symbol) || (typeof symbol === "string" && /^(?:[·・ ][\ufe0e\ufe0f]?|None|null)$/.test(symbol));

/** A whole number, written as one or as digits; NaN for anything else. */
export function numberIn(symbol: unknown): number {
  if (typeof symbol !== "string") return Number.isInteger(symbol) ? (symbol as number) : NaN;
  if (symbol.length !== 1) return /^\d+$/.test(symbol) ? Number(symbol) : NaN;
  const digit = symbol.charCodeAt(0) - 48;
  return digit >= 0 && digit <= 9 ? digit : NaN;
}

const STYLED = "╭╮╰╯┏┓┗┛━┃┣┫┳┻╋╸╹╺╻";
const PLAIN = "┌┐└┘┌┐└┘─│├┤┬┴┼╴╵╶╷";

/** A rounded or heavy box-drawing character as the light one, and any other symbol as it is. */
export function plainLine(symbol: unknown): unknown {
  return (typeof symbol === "string" && symbol.length === 1 && PLAIN[STYLED.indexOf(symbol)]) || symbol;
}
