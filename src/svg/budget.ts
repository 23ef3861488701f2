// Refuses a picture that would outgrow a string, before any of it is drawn.
import type { BoardPlane } from "../board/board.js";
import { PuzzleFormatError } from "../board/errors.js";
import { gridOf } from "../looks/usual.js";
import type { Failed } from "./failures.js";
import { PlanePainter } from "./planes.js";
import type { Sheet } from "./sheet.js";

/** A string holds 536 million characters. The rest allows for error in the estimate. */
const MOST_CHARACTERS = 400_000_000;

/** About how many characters each of these takes on a large board. */
const LENGTH = {
  corner: 85,
  gridLine: 25,
  segment: 30,
  failedCell: 135,
  failedEdge: 130,
  candidate: 80,
  square: 80,
  escapedCharacter: 5,
};

/** About how long a plane's markup is, from the last sample of each small value and each count of digits. */
function measurePlane(sheet: Sheet, plane: BoardPlane): number {
  const painter = new PlanePainter(sheet, plane);
  const samples = new Map<number, number>();
  let total = 0;
  for (let index = plane.values.length - 1; index >= 0; index--) {
    const value = plane.values[index];
    const glyphs = painter.glyphsFor(value);
    if (glyphs.length === 0) continue;
    const kind = value < 16 || glyphs.some(({ shape }) => shape === "drawing") ? value : -1e7 - String(value).length;
    const key = 32 * kind + (plane.on === "cells" ? sheet.traits[index] : 0);
    if (!samples.has(key))
      samples.set(
        key,
        glyphs.reduce((sum, glyph) => sum + painter.partOf(glyph, index).length, 0),
      );
    total += samples.get(key)!;
  }
  return total;
}

export function requireDrawable(sheet: Sheet, failed: Failed, title: string): void {
  let total = 0;
  const add = (characters: number, part: string): void => {
    total += characters;
    if (total <= MOST_CHARACTERS) return;
    const cause = `with ${part}, the picture would pass the limit of ${MOST_CHARACTERS} characters`;
    throw new PuzzleFormatError("too-large", `the board is too large to draw: ${cause}`);
  };

  const { board, offsets } = sheet;
  const { cols, rows, candidates = {}, bank = [], segments = [] } = board;
  const gridLines = offsets ? (cols + 3) * rows : cols + rows;
  add(gridOf(board) === "dots" ? (cols + 1) * (rows + 1) * LENGTH.corner : gridLines * LENGTH.gridLine, "its grid");
  add(title.length * LENGTH.escapedCharacter, "its title");
  for (const plane of Object.values(board.planes)) add(measurePlane(sheet, plane), "its planes");
  add(segments.length * LENGTH.segment, "its segments");
  for (const list of Object.values(candidates)) {
    for (const value of list)
      add(value < 0 ? 1 : LENGTH.candidate + String(value).length * LENGTH.escapedCharacter, "its candidates");
  }
  for (const piece of bank) {
    // Gaps draw nothing, but take time.
    add(piece.length, "its bank");
    if (!piece.includes(":")) add(3 * LENGTH.square + piece.length * LENGTH.escapedCharacter, "its bank");
    for (let at = piece.indexOf("1", piece.indexOf(":")); at >= 0; at = piece.indexOf("1", at + 1))
      add(LENGTH.square, "its bank");
  }
  const { cells, edges, corners, outside } = failed;
  add(
    (cells.length + corners.length + outside.length) * LENGTH.failedCell + edges.length * LENGTH.failedEdge,
    "its failures",
  );
}
