// How files and URLs spell numbers.
import { Clue, type Plane } from "../board/board.js";
import { arrows, numbers } from "../board/planes.js";
import type { Values } from "../engine/values.js";
import { alphabet, choice, converted, decimal, digits, table, type Code } from "./codes.js";
import type { UrlSection } from "./format.js";
import type { UrlInput } from "./url-input.js";
import { Runs, readRuns, runs, takingInBlanks, writeRuns, type RunOptions } from "./url-runs.js";

/** In a file: a number, or "-" for a question mark. */
export const clueToken = (plane: Plane): Code => choice(decimal(plane), table(plane, "-", Clue.unknown));

/** In a file: a number, or "-2" for a question mark. */
export const signedToken = (plane: Plane): Code => choice(decimal(plane), table(plane, "-2", Clue.unknown));

/** In a file: a number that does not start with 0. */
export const positiveToken = (plane: Plane): Code => converted(plane, /^[1-9]\d*/, Number, String);

/** In a file: "<direction>,<number>", and "#" for `Clue.empty` where the plane of numbers allows that. */
export const arrowToken = (numberPlane: Plane, arrowPlane: Plane): Code =>
  choice(table(numberPlane, "#", Clue.empty), [digits(arrowPlane, 1, 10), ",", clueToken(numberPlane)]);

/** In a URL: a number of up to two hexadecimal digits, or "." for a question mark. */
export const shortHex = (plane: Plane): Code =>
  choice(table(plane, ".", Clue.unknown), digits(plane), ["-", digits(plane, 2)]);

/** In a URL: the same, and longer numbers after a prefix. */
export const anyHex = (plane: Plane): Code =>
  choice(
    shortHex(plane),
    ["+", digits(plane, 3)],
    ["=", digits(plane, 3, 16, 4096)],
    ["*", digits(plane, 4, 16, 12240)],
    [choice("@", "%"), digits(plane, 3, 16, 8192)],
    ["$", digits(plane, 5, 16, 77776)],
  );

export const HEX_RUNS: RunOptions = { limit: "a URL has no place for a number above 1126351" };

/** Numbers and question marks; also letters, by their number. */
export function urlNumbers(plane: Plane = numbers): UrlSection {
  return runs(anyHex(plane), HEX_RUNS);
}

const listed = /* @__PURE__ */ (() => new Runs(anyHex(numbers), HEX_RUNS))();

/** For a section of your own: a list of `length` such numbers, which need not be one for each place. */
export function readNumberList(input: UrlInput, length: number): Values {
  const list = input.scene.table(length, -1);
  readRuns(input, listed, [numbers], [list.pointer], length);
  return list;
}

/** The text of such a list. No number may be above 1126351. */
export function spellNumberList(list: readonly number[]): string {
  return writeRuns(list.length, listed, (item) => (list[item] === Clue.none ? "" : listed.write([list[item]])));
}

/** In a URL: the `arrows` of a cell and its number, up to 4095. `short` is the code of those that take one character. */
export const arrowHex = (plane: Plane, short: Code = choice(table(plane, ".", Clue.unknown), digits(plane))): Code =>
  choice(
    [digits(arrows, 1, 5), short],
    [alphabet(arrows, "56789"), digits(plane, 2)],
    ["-", digits(arrows, 1, 5), digits(plane, 3)],
  );

/** Numbers with arrows. */
export function urlArrowNumbers(plane: Plane = numbers): UrlSection {
  return runs(choice(table(plane, "+", Clue.empty), arrowHex(plane)), {
    skip: "a",
    limit: "a URL has no place for a number above 4095, nor for an arrow without a number",
  });
}

/** Numbers up to 4, each of which also takes in up to two blanks after it. */
export function urlSmallNumbers(plane: Plane = numbers): UrlSection {
  return runs(choice(table(plane, ".", Clue.unknown), takingInBlanks(plane, ["01234", "56789", "abcde"])), {
    limit: "a URL has no place for a number above 4",
  });
}
