// What every bank has, whatever its pieces are: a counted list of them, and the player's ticks.
import { PuzzleFormatError, quote } from "../board/errors.js";
import { MAX_BANK_PIECES } from "../board/limits.js";
import type { FileInput } from "./file-input.js";
import type { FileSection } from "./format.js";
import type { UrlInput } from "./url-input.js";

/** What a bank holds. */
export interface PieceKind {
  /** For errors, such as `sizes, such as "5"`. */
  readonly plural: string;
  readonly isPiece: (piece: unknown) => boolean;
  /** The piece that a text stands for, or undefined. By default, a piece stands for itself. */
  readonly decode?: (text: string) => string | undefined;
}

/** Reads `count` pieces of a bank, whose texts come from `next`. */
export function readPieces(
  input: FileInput | UrlInput,
  { plural, isPiece, decode }: PieceKind,
  count: number,
  next: (isLast: boolean) => string,
): string[] {
  if (count > MAX_BANK_PIECES) throw input.error("too-large", `a bank holds at most ${MAX_BANK_PIECES} pieces`);
  const pieces: string[] = [];
  while (pieces.length < count) {
    const text = next(pieces.length === count - 1);
    const piece = decode ? decode(text) : isPiece(text) ? text : undefined;
    if (piece === undefined) throw input.error("bad-token", `${quote(text)} is not a piece: the bank holds ${plural}`);
    pieces.push(piece);
  }
  return pieces;
}

/** The section of a file that holds the bank. It refuses a `Board` whose bank is of another kind. */
export function fileBank({ plural, isPiece }: PieceKind, text: Pick<FileSection, "read" | "write">): FileSection {
  return {
    planes: [],
    role: "clue",
    extra: "bank",
    ...text,
    verify({ extras: { bank } }) {
      if (Array.isArray(bank) && bank.length <= MAX_BANK_PIECES && [...bank].every(isPiece)) return;
      throw new PuzzleFormatError("bad-board", `the bank must be an array of at most ${MAX_BANK_PIECES} ${plural}`);
    },
  };
}

/** A line of a file that says which pieces of the bank the player has ticked off. */
export const bankTicks: FileSection = {
  planes: [],
  role: "note",
  read(input) {
    const { extras } = input.scene;
    const ticks = input.text.readNumbers(extras.bank!.length, 1);
    if (!ticks) {
      input.takeLine("the ticks");
      throw input.error("bad-row", `expected a 0 or 1 for each of the bank's ${extras.bank!.length} pieces`);
    }
    if (ticks.includes(1)) extras.bankTicks = [...ticks.keys()].filter((piece) => ticks[piece] === 1);
  },
  write({ extras }) {
    const ticked = new Set(extras.bankTicks);
    return `${extras.bank!.map((_, piece) => `${+ticked.has(piece)} `).join("")}\n`;
  },
};
