import type { Holds, Plane } from "./board.js";
import { MAX_NUMBER } from "./limits.js";

/** Every plane has the same fields in the same order, which keeps the code that reads them fast. */
function plane(
  name: string,
  holds: Holds,
  role: Plane["role"],
  on: Plane["on"],
  min: number,
  max: number,
  labels?: string,
): Plane {
  return { name, holds, role, on, min, max, labels, speaksForRoom: holds === "room numbers" };
}

/** The plane alone, of something that also stands for it. */
export function barePlane(given: Plane): Plane {
  const { name, holds, role, on, min, max, labels } = given;
  return "file" in given ? plane(name, holds, role, on, min, max, labels) : given;
}

/** A plane of small values on cells, from 0 (blank) to `max`. */
export function cellPlane(name: string, holds: Holds, role: Plane["role"], max: number, labels?: string): Plane {
  return plane(name, holds, role, "cells", 0, max, labels);
}

/** A plane of small values on edges, from 0 (blank) to `max`. */
export function edgePlane(name: string, holds: Holds, role: Plane["role"], max: number): Plane {
  return plane(name, holds, role, "edges", 0, max);
}

/** A plane of clue numbers and question marks. The options make it something else, such as letters. */
export function numberPlane(
  holds: Holds,
  { name = "numbers", role = "clue", min = -2, max = MAX_NUMBER, labels }: Partial<Omit<Plane, "holds" | "on">> = {},
): Plane {
  return plane(name, holds, role, "cells", min, max, labels);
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
