import { PuzzleFormatError } from "./errors.js";
import type { Look } from "./look.js";

/** What a plane's values mean; docs/api.md lists them. No kind is added: a plane of any other has a `look` of its own. */
export type Holds =
  | "numbers"
  | "circled numbers"
  | "room numbers"
  | "block numbers"
  | "shaded numbers"
  | "run lengths"
  | "letters"
  | "arrows"
  | "fireflies"
  | "pearls"
  | "symbols"
  | "holes"
  | "grey cells"
  | "shading"
  | "lights"
  | "triangles"
  | "pencil marks"
  | "walls"
  | "seams"
  | "borders"
  | "lines"
  | "fences";

/** One layer of a board: a whole number for each of some places, or one for the whole board. */
export interface Plane {
  /** Its key in `Board.planes`. */
  readonly name: string;
  readonly holds: Holds;
  /** The author sets clues and the player the answer. No rule reads a note. */
  readonly role: "clue" | "answer" | "note";
  readonly on: "cells" | "edges" | "corners" | "outside" | "board";
  /** A Uint8Array whose blank is 0 and whose `max` is at most 15, or an Int32Array whose blank is -1. By default, bytes unless `min` is negative. */
  readonly storage?: "bytes" | "ints";
  /** Above the blank for a plane that must have a value everywhere. */
  readonly min: number;
  readonly max: number;
  /** For letters and symbols: the character that shows each value. */
  readonly labels?: string;
  /** How it is drawn, if not as what it `holds` usually is. */
  readonly look?: Look;
  /** On edges and corners: whether values may lie on the frame. By default, those of fences and corners may. */
  readonly frame?: boolean;
  /** Outside the grid: 2 for above it and to its left, or by default 4. */
  readonly sides?: 2 | 4;
  /** Outside the grid: how many values a row or column has on a side, by default 1; or "half" its length, rounded up. */
  readonly depth?: number | "half";
  /** @internal A number speaks for its room, which decides which of several counts. */
  readonly speaksForRoom?: boolean;
}

export interface BoardPlane extends Plane {
  readonly values: Uint8Array | Int32Array;
}

/** What a board holds besides its size and planes. */
export interface BoardExtras {
  /** The letters of the rule variants that are on, such as "f". */
  flags: string[];
  /** Present, perhaps empty, if the author added rules that no program knows (a `v:` mark). */
  variant?: string;
  /** The pieces to place, each as a shape id: "<width>:<bits>". Where only their sizes are given, those: "5". In Scrabble, words in capitals. */
  bank?: string[];
  /** The indices of the pieces that the player has ticked off. */
  bankTicks?: number[];
  /**
   * The straight lines that the player drew, each between two corners, by their indices. In Taj Mahal one may
   * name the centre of its square, as y × (2 × cols + 1) + x in half cells.
   */
  segments?: [from: number, to: number, centre?: number][];
  /** The figures that clues refer to: "<width>:<digits>", with a digit for each point that adds 1 for a line to the right and 2 for one down. */
  drawings?: string[];
  /** Small pencilled numbers by cell index: four to a cell, -1 for none. */
  candidates?: Record<number, number[]>;
  /** A file's author, source, difficulty (`hard`) and comment. */
  metadata?: Record<string, string>;
}

export const EXTRAS = [
  "flags",
  "variant",
  "bank",
  "bankTicks",
  "segments",
  "drawings",
  "candidates",
  "metadata",
] as const;

function copyOf(value: unknown, field: string): unknown {
  try {
    return structuredClone(value);
  } catch {
    throw new PuzzleFormatError("bad-board", `the board's ${field} must be plain data`);
  }
}

export function copyOfExtras(source: { readonly [field in keyof BoardExtras]?: unknown }): BoardExtras {
  const extras: BoardExtras = { flags: [] };
  for (const field of EXTRAS)
    if (source[field] != null) Object.assign(extras, { [field]: copyOf(source[field], field) });
  return extras;
}

/** A puzzle and its answer, as plain data that survives `structuredClone`. Given its genre's id, the compiler checks the names that are used with it. */
// eslint-disable-next-line @typescript-eslint/no-unused-vars -- No member has it, so that any board can stand for any other.
export interface Board<_G extends string = string> extends BoardExtras {
  genre: string;
  cols: number;
  rows: number;
  planes: Record<string, BoardPlane>;
}

export interface Size {
  readonly cols: number;
  readonly rows: number;
}

/** The values of shading, lights, lines, fences and borders. */
export const Mark = {
  open: 0,
  /** Shaded, a light, a line or a wall. */
  drawn: 1,
  /** Marked unshaded, or crossed out. */
  ruledOut: 2,
  /** Two lines side by side, in a plane that allows them. */
  double: 3,
} as const;

/** The values of a plane of numbers or letters that are not numbers. */
export const Clue = {
  none: -1,
  /** A question mark. */
  unknown: -2,
  /** A clue cell that shows nothing. */
  empty: -3,
} as const;

/** The values of arrows. */
export const Direction = { none: 0, up: 1, down: 2, left: 3, right: 4 } as const;

export function isWide({ storage, min }: Pick<Plane, "storage" | "min">): boolean {
  return storage === undefined ? min < 0 : storage === "ints";
}

export function blankOf(plane: Plane): number {
  return isWide(plane) ? -1 : 0;
}
