import type { Size } from "./board.js";
import { placedError, quote, type FormatErrorCode, type Place } from "./errors.js";

export const DEFAULT_MAX_CELLS = 4_194_304;
export const MOST_CELLS = 16_777_216;
export const MAX_NUMBER = 16_777_216;
export const MAX_BANK_PIECES = 10_000;
/** Every pair of them is compared. */
export const MAX_SEGMENTS = 4096;
/** Matching a line to a drawing may take the square of this many points. */
export const MAX_DRAWING_POINTS = 10_000;

/** How many characters of other text may come before a puzzle. */
export const MAX_NOTES = 1_048_576;
/** The longest `info:` block, which may hold the history of a whole game. */
export const MAX_INFO = 16_777_216;

/** How many cells and edges the offences of one check may list, where an offence itself counts as 15. */
export const MOST_EXPLAINED = 33_554_432;

export function cellLimit(maxCells: number | undefined): number {
  if (maxCells === undefined) return DEFAULT_MAX_CELLS;
  if (Number.isInteger(maxCells) && maxCells >= 1 && maxCells <= MOST_CELLS) return maxCells;
  throw new RangeError(`maxCells must be a whole number from 1 to ${MOST_CELLS}, not ${quote(maxCells)}`);
}

/** The longest file or line that is read: 32 characters a cell and room for notes, within what a string holds. */
export function textLimit(maxCells: number): number {
  return Math.min(32 * maxCells + MAX_NOTES, 500_000_000);
}

const isCount = (count: number): boolean => typeof count === "number" && count > 0 && Math.floor(count) === count;

/** Throws unless a board may have this size. `where` is asked for the place only then. */
export function requireSize(
  { cols, rows }: Size,
  maxCells: number,
  square = false,
  where?: () => Pick<Place, "line" | "position">,
): void {
  if (isCount(cols) && isCount(rows) && cols * rows <= maxCells && (cols === rows || !square)) return;
  const refuse = (code: FormatErrorCode, cause: string): Error => placedError(code, cause, where?.());
  const [name, count] = isCount(rows) ? ["column", cols] : ["row", rows];
  if (!isCount(count))
    throw refuse("bad-size", `the ${name} count must be a positive whole number, not ${quote(count)}`);
  if (cols * rows <= maxCells) throw refuse("bad-size", "a board of this genre must be square");
  throw refuse("too-large", `the board is too large: ${cols}×${rows} cells, and the limit (maxCells) is ${maxCells}`);
}
