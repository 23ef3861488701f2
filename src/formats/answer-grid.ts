// The shapes in which a grid of symbols may come.
import type { Size } from "../board/board.js";
import { PuzzleFormatError, quote, type FormatErrorCode } from "../board/errors.js";

export type AnswerSymbol = string | number | boolean | null;

/** Rows of text, in an array or in one string; rows of symbols; or all the symbols in one flat array. */
export type AnswerGrid = string | readonly (string | ArrayLike<AnswerSymbol>)[] | ArrayLike<AnswerSymbol>;

/** A grid's symbols in reading order, and a way to blame one. */
export interface Symbols extends Size {
  readonly list: ArrayLike<unknown>;
  error(index: number, cause: string): PuzzleFormatError;
  unknown(index: number, expected: string): PuzzleFormatError;
}

const isList = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);

function splitRow(row: string, cols: number): ArrayLike<unknown> {
  const text = row.trim();
  if (/[\s,]/.test(text)) return text.split(/\s*,\s*|\s+/);
  return cols === 1 && text ? [text] : text;
}

export function symbolsOf(
  grid: unknown,
  { cols, rows }: Size,
  name: string,
  code: FormatErrorCode = "bad-answer",
): Symbols {
  const errorAt = (row: number, col: number, cause: string): PuzzleFormatError =>
    new PuzzleFormatError(code, `${name}, row ${row + 1}, column ${col + 1}: ${cause}`, {
      row: row + 1,
      column: col + 1,
    });
  const error = (index: number, cause: string): PuzzleFormatError =>
    errorAt(Math.floor(index / cols), index % cols, cause);
  const withList = (list: ArrayLike<unknown>): Symbols => ({
    cols,
    rows,
    list,
    error,
    unknown: (index, expected) => error(index, `unknown symbol ${quote(list[index])}; expected ${expected}`),
  });

  const lines = typeof grid === "string" ? grid.split(/[\r\n]+/).filter((line) => line.trim()) : grid;
  if (!isList(lines)) throw new PuzzleFormatError(code, `${name} must be text or an array, not ${quote(grid)}`);
  const first = lines[0];
  const isFlat =
    typeof first === "string" ? lines.length === cols * rows && cols > 1 && lines === grid : !isList(first);
  if (isFlat) {
    if (lines.length === cols * rows) return withList(lines);
    throw error(Math.min(lines.length, cols * rows), `it has ${lines.length} values, expected ${rows} rows of ${cols}`);
  }
  if (lines.length !== rows)
    throw errorAt(Math.min(lines.length, rows), 0, `it has ${lines.length} rows, expected ${rows}`);
  const list: unknown[] = [];
  for (let y = 0; y < rows; y++) {
    const line = lines[y];
    const row = typeof line === "string" ? splitRow(line, cols) : line;
    if (typeof row !== "string" && !isList(row))
      throw errorAt(y, 0, `a row must be text or an array, not ${quote(row)}`);
    if (row.length !== cols)
      throw errorAt(y, Math.min(row.length, cols), `the row has ${row.length} symbols, expected ${cols}`);
    for (let x = 0; x < cols; x++) list.push(row[x]);
  }
  return withList(list);
}

export function isBlank(symbol: unknown): boolean {
  return symbol === "." || symbol === 0 || symbol === "0" || symbol === false || symbol === null || symbol === "";
}

/** A whole number, written as one or as digits; NaN for anything else. */
export function numberIn(symbol: unknown): number {
  return (typeof symbol === "string" && /^\d+$/.test(symbol)) || Number.isInteger(symbol) ? Number(symbol) : NaN;
}
