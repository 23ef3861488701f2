import type { Plane, Size } from "./board.js";
import { PuzzleFormatError, type FormatErrorCode } from "./errors.js";
import { spotOf, type Placing } from "./geometry.js";

/** An error that names a place of a board. `on` is the kind of place, or a plane that lies there. */
export function errorAt(
  code: FormatErrorCode,
  size: Size,
  on: Plane["on"] | Placing,
  index: number,
  cause: string,
): PuzzleFormatError {
  const placing = typeof on === "string" ? { on } : on;
  if (placing.on === "board") return new PuzzleFormatError(code, cause);
  const { row, col, vertical } = spotOf(size, placing, index);
  if (placing.on === "outside") {
    const where = vertical ? `${col < 0 ? "left" : "right"} of row` : `${row < 0 ? "above" : "below"} column`;
    const line = (vertical ? row : col) + 1;
    return new PuzzleFormatError(code, `${where} ${line}: ${cause}`, vertical ? { row: line } : { column: line });
  }
  const side = { cells: "", corners: "the top left corner of ", edges: `the edge ${vertical ? "left of" : "above"} ` };
  return new PuzzleFormatError(code, `${side[placing.on]}row ${row + 1}, column ${col + 1}: ${cause}`, {
    row: row + 1,
    column: col + 1,
  });
}
