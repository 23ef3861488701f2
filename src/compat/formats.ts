// Notations of `pencilcheck/core` that are written as a reader beside a writer. The vocabulary has codes instead.
import { Clue, Mark, type Plane } from "../board/board.js";
import { numbers, shading } from "../board/planes.js";
import { answerEntries as entryForms } from "../formats/answer-cells.js";
import type { AnswerForms } from "../formats/answer.js";
import { fileGrid, wholeNumber, type Notation } from "../formats/file-grid.js";
import type { FileSection } from "../formats/format.js";
import { HEX_RUNS, anyHex } from "../formats/number-codes.js";
import { Runs, type UrlCode } from "../formats/url-runs.js";
import { withImpliedWalls } from "../genres/division/numbered-areas.js";

/** A notation from a table of each token's values. */
export function tokenTable(table: Readonly<Record<string, readonly number[]>>): Notation {
  return {
    read: (token) => (Object.hasOwn(table, token) ? table[token] : undefined),
    write: (values) => Object.keys(table).find((token) => table[token].every((value, i) => value === values[i])),
  };
}

/** A notation for one plane: the tokens for 0, 1, 2 and so on, with spaces between them. */
export function tokenList(list: string): Notation {
  const tokens = list.split(" ");
  return { read: (token) => [tokens.indexOf(token)], write: ([value]) => tokens[value] };
}

/** "." is blank and "-" a question mark. */
export function readClue(token: string): number {
  return token === "." ? Clue.none : token === "-" ? Clue.unknown : wholeNumber(token);
}

export function writeClue(clue: number): string {
  return clue === Clue.none ? "." : clue === Clue.unknown ? "-" : String(clue);
}

interface CluesAndMarksOptions {
  /** The `Mark` that a clue's cell has without saying. */
  implied?: number;
  read?: typeof readClue;
  write?: typeof writeClue;
}

/** Clues and marks in one grid, so a clue's cell holds no mark. */
export function fileCluesAndMarks(
  cluePlane: Plane,
  markPlane: Plane = shading,
  { implied = Mark.ruledOut, read = readClue, write = writeClue }: CluesAndMarksOptions = {},
): FileSection {
  return fileGrid([cluePlane, markPlane], {
    read: (token) => (token === "#" || token === "+" ? [Clue.none, token === "#" ? 1 : 2] : [read(token), Mark.open]),
    write: ([clue, mark]) => (clue === Clue.none ? ".#+"[mark] : write(clue)),
    simplify: ([clue, mark]) => [clue, clue !== Clue.none && mark === implied ? Mark.open : mark],
  });
}

/** `value` as `count` digits, or undefined if it does not fit. */
export function digits(value: number, count: number, radix: number): string | undefined {
  return value >= 0 && value < radix ** count ? value.toString(radix).padStart(count, "0") : undefined;
}

function numberCode(): Required<UrlCode> {
  const runs = new Runs(anyHex(numbers), HEX_RUNS);
  const { skip, limit } = runs;
  // A genre's own code may try this one first, and then a character that is none of these.
  const read: UrlCode["read"] = (char, input) => (/[\da-f.$*@%=+-]/.test(char) ? runs.read(char, input) : undefined);
  return { skip, limit, read, write: ([number]) => runs.write([number]) };
}

/** Hexadecimal numbers of any length, and "." for a question mark. */
export const NUMBER_CODE = /* @__PURE__ */ numberCode();

/**
 * A part, named as the plane of clues is, of the numbers or letters that go in `plane`. With
 * `implyWalls`, a number written on a question mark is walled off from neighbours with another.
 */
export function answerEntries(plane: Plane, cluePlane: Plane, { implyWalls = false } = {}): AnswerForms {
  return implyWalls ? withImpliedWalls(entryForms(plane, cluePlane), cluePlane, plane) : entryForms(plane, cluePlane);
}
