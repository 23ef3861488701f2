/** Why input was refused. These codes are stable. */
export type FormatErrorCode =
  | "not-a-puzzle"
  | "unsupported-format"
  | "unknown-genre"
  | "unknown-version"
  | "unknown-flag"
  | "bad-size"
  | "too-large"
  | "cut-off"
  | "bad-row"
  | "bad-token"
  | "extra-data"
  | "bad-answer"
  | "bad-board"
  | "cannot-write";

/** Where a fault lies. Every count starts at 1. */
export interface Place {
  line?: number;
  position?: number;
  row?: number;
  column?: number;
  move?: number;
}

/** Input that cannot be read, or a board that a format cannot hold. A wrong answer is never an error. */
export class PuzzleFormatError extends Error {
  /** @internal A minifier renames the class. */
  static override readonly name = "PuzzleFormatError";
  override readonly name = "PuzzleFormatError";
  readonly code: FormatErrorCode;
  /** The line of a file, from 1. */
  declare readonly line?: number;
  /** The character of a URL, from 1, once percent-escapes and line breaks within it are taken out. */
  declare readonly position?: number;
  /** The row of an answer or a board, from 1. */
  declare readonly row?: number;
  /** The column of an answer or a board, from 1. */
  declare readonly column?: number;
  /** The place in a list of moves, from 1. */
  declare readonly move?: number;
  /** For `unknown-genre`: the name that was given. */
  declare readonly genre?: string;
  /** For `unknown-genre`: the known name that is most like it, if one is near. */
  declare readonly suggestion?: string;

  constructor(code: FormatErrorCode, message: string, place?: Place) {
    super(message);
    this.code = code;
    Object.assign(this, place);
  }

  /** A program that uses both `import` and `require` has two copies of this class. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    const isOwn = Function.prototype[Symbol.hasInstance].call(this, value);
    return isOwn || (this === PuzzleFormatError && value instanceof Error && value.name === "PuzzleFormatError");
  }
}

/** An error whose message starts with its place, as in "line 3: ". */
export function placedError(code: FormatErrorCode, cause: string, place: Place = {}): PuzzleFormatError {
  const where = Object.entries(place).map((entry) => entry.join(" "));
  return new PuzzleFormatError(code, where.length > 0 ? `${where.join(", ")}: ${cause}` : cause, place);
}

/** Spells out the characters that a terminal would obey or hide. */
export function printable(text: string): string {
  const spell = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return text.replace(/[\p{Cc}\p{Cf}\u2028\u2029\u2065\ufffc\ufffe\uffff]/gu, (found) => found.replace(/[^]/g, spell));
}

/** A piece of input, made short and safe for a message. */
export function quote(value: unknown): string {
  if (typeof value === "object" && value) return Array.isArray(value) ? "an array" : "an object";
  const text = String(value);
  const shown = printable(text.slice(0, 40)) + (text.length > 40 ? "…" : "");
  return typeof value === "string" ? `"${shown}"` : shown;
}
