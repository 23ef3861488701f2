import type { Holds, Plane } from "./board.js";
import { MAX_NUMBER } from "./limits.js";
import type { RowOffsets } from "./look.js";

export type PlaneSpec = Pick<Plane, "name"> & Partial<Plane>;

/** A plane of any kind. By default it holds clues on cells: 0 or 1 or, with the storage "ints", numbers from 0 or none. */
export function plane(spec: PlaneSpec): Plane {
  const { name, role = "clue", on = "cells", storage = spec.min! < 0 ? "ints" : "bytes" } = spec;
  const isWide = storage === "ints";
  const { holds = isWide ? "numbers" : "symbols", min = isWide ? -1 : 0, max = isWide ? MAX_NUMBER : 1 } = spec;
  const { labels, look, frame, sides, depth } = spec;
  // Every plane has the same fields in the same order, which keeps the code that reads them fast.
  // prettier-ignore
  return {
    name, holds, role, on, storage, min, max, labels, look, frame, sides, depth,
    speaksForRoom: holds === "room numbers",
  };
}

/** The plane alone, of something that also stands for it. */
export function barePlane(given: Plane): Plane {
  return "file" in given ? plane(given) : given;
}

/** A plane of small values on cells, from 0 (blank) to `max`. */
export function cellPlane(name: string, holds: Holds, role: Plane["role"], max: number, labels?: string): Plane {
  return plane({ name, holds, role, max, labels });
}

/** A plane of small values on edges, from 0 (blank) to `max`. */
export function edgePlane(name: string, holds: Holds, role: Plane["role"], max: number): Plane {
  return plane({ name, holds, role, on: "edges", max });
}

/** A plane of clue numbers and question marks. The options make it something else, such as letters. */
export function numberPlane(holds: Holds, options: Partial<Omit<Plane, "holds">> = {}): Plane {
  const { name = "numbers", min = -2, max = MAX_NUMBER } = options;
  return plane({ ...options, name, holds, min, max });
}

/** Clue numbers. Rules and sections find a plane by its name, so this also stands for numbers drawn another way. */
export const numbers = /* @__PURE__ */ numberPlane("numbers");
/** At most one number in each room, which speaks for the room. */
export const roomNumbers = /* @__PURE__ */ numberPlane("room numbers");
/** Clue letters: 1 to 26 are A to Z, and 27 to 52 are a to z. */
export const letters = /* @__PURE__ */ numberPlane("letters", {
  name: "letters",
  labels: "0ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz",
});
/** The numbers that the player wrote. */
export const entries = /* @__PURE__ */ numberPlane("numbers", { name: "entries", role: "answer", min: -1 });
/** A `Direction` for each clue. */
export const arrows = /* @__PURE__ */ cellPlane("arrows", "arrows", "clue", 4);
/** 1 is a white circle, 2 a black one and 3 one of unknown colour. */
export const pearls = /* @__PURE__ */ cellPlane("pearls", "pearls", "clue", 3);
/** 1 is a cell that is no part of the board. */
export const holes = /* @__PURE__ */ cellPlane("holes", "holes", "clue", 1);
/** A `Mark` for each cell. */
export const shading = /* @__PURE__ */ cellPlane("shading", "shading", "answer", 2);
/** Marks that only help the player. */
export const pencil = /* @__PURE__ */ cellPlane("pencil", "pencil marks", "note", 5);
/** 1 is a wall that the author drew. */
export const walls = /* @__PURE__ */ edgePlane("walls", "walls", "clue", 1);
/** A `Mark` for the walls that the player draws; 3 is a wall that also bears the "no wall" mark. */
export const borders = /* @__PURE__ */ edgePlane("borders", "borders", "answer", 3);
/** A `Mark` for the line between two cells, on the edge that it crosses. */
export const lines = /* @__PURE__ */ edgePlane("lines", "lines", "answer", 2);
/** Lines that only help the player. */
export const pencilLines = /* @__PURE__ */ edgePlane("pencilLines", "lines", "note", 2);
/** A `Mark` for the line that runs along each edge. */
export const fences = /* @__PURE__ */ edgePlane("fences", "fences", "answer", 2);

/** By the value of `rowOffsets`. */
export const OFFSETS: readonly RowOffsets[] = [
  { indented: 1, short: true },
  { indented: 1, short: false },
  { indented: 0, short: false },
  { indented: 0, short: true },
];
/** How a board's rows lie, where they lie like bricks. */
export const rowOffsets = /* @__PURE__ */ plane({
  name: "offsets",
  on: "board",
  storage: "ints",
  min: 0,
  max: 3,
  look: { glyphs: { "*": [] }, rows: OFFSETS },
});
