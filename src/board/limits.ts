import { PuzzleFormatError, quote, type Place } from "./errors.js";

export const DEFAULT_MAX_CELLS = 4_194_304;
export const MOST_CELLS = 16_777_216;
export const MAX_NUMBER = 16_777_216;
export const MAX_BANK_PIECES = 10_000;

export function cellLimit(maxCells: number | undefined): number {
  if (maxCells === undefined) return DEFAULT_MAX_CELLS;
  if (Number.isInteger(maxCells) && maxCells >= 1 && maxCells <= MOST_CELLS) return maxCells;
  throw new RangeError(`maxCells must be a whole number from 1 to ${MOST_CELLS}, not ${quote(maxCells)}`);
}

/** The longest file or line that is read: 32 characters a cell and room for notes, within what a string holds. */
export function textLimit(maxCells: number): number {
  return Math.min(32 * maxCells + 1_048_576, 500_000_000);
}

export function isValidSize(cols: number, rows: number, maxCells: number): boolean {
  return Number.isInteger(cols) && Number.isInteger(rows) && cols > 0 && rows > 0 && cols * rows <= maxCells;
}

export function sizeError(cols: number, rows: number, maxCells: number, where = "", place?: Place): PuzzleFormatError {
  for (const [name, count] of [
    ["row", rows],
    ["column", cols],
  ] as const) {
    if (!(count > 0 && (Number.isInteger(count) || count === Infinity))) {
      const cause = `the ${name} count must be a positive whole number, not ${quote(count)}`;
      return new PuzzleFormatError("bad-size", where + cause, place);
    }
  }
  const cause = `the board is too large: ${cols}×${rows} cells, and the limit (maxCells) is ${maxCells}`;
  return new PuzzleFormatError("too-large", where + cause, place);
}
