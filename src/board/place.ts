import type { Plane, Size } from "./board.js";
import { PuzzleFormatError, type FormatErrorCode } from "./errors.js";
import { spotOf } from "./geometry.js";

/** An error that names a cell or an edge of a board. */
export function errorAt(
  code: FormatErrorCode,
  size: Size,
  on: Plane["on"],
  index: number,
  cause: string,
): PuzzleFormatError {
  const { row, col, vertical } = spotOf(size, on, index);
  const side = on === "cells" ? "" : vertical ? "the edge left of " : "the edge above ";
  return new PuzzleFormatError(code, `${side}row ${row + 1}, column ${col + 1}: ${cause}`, {
    row: row + 1,
    column: col + 1,
  });
}
