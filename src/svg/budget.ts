// Refuses a picture that would outgrow a string, before any of it is drawn.
import { Mark, type Board } from "../board/board.js";
import { PuzzleFormatError } from "../board/errors.js";
import { measureCells } from "./cells.js";

export interface Failed {
  readonly cells: readonly number[];
  readonly edges: readonly number[];
}

/** A string holds 536 million characters. The rest allows for error in the estimate. */
const MOST_CHARACTERS = 400_000_000;

/** About how many characters each of these takes on a large board. */
const LENGTH = {
  corner: 85,
  gridLine: 25,
  edge: 24,
  cross: 64,
  failedCell: 135,
  failedEdge: 48,
  candidate: 160,
  square: 80,
  escapedCharacter: 5,
};

/** The board's planes must fit its size. */
export function requireDrawable(board: Board, failed: Failed, title: string): void {
  let total = 0;
  const add = (characters: number, part: string): void => {
    total += characters;
    if (total <= MOST_CHARACTERS) return;
    const cause = `with ${part}, the picture would pass the limit of ${MOST_CHARACTERS} characters`;
    throw new PuzzleFormatError("too-large", `the board is too large to draw: ${cause}`);
  };

  const { cols, rows, candidates = {}, bank = [] } = board;
  const planes = Object.values(board.planes);
  const hasCorners = planes.some(({ holds }) => holds === "fences");
  add(hasCorners ? (cols + 1) * (rows + 1) * LENGTH.corner : (cols + rows) * LENGTH.gridLine, "its grid");
  add(title.length * LENGTH.escapedCharacter, "its title");
  for (const plane of planes) {
    if (plane.on === "cells") add(measureCells(board, plane), "its cells");
    else
      for (const value of plane.values)
        if (value) add(value === Mark.ruledOut ? LENGTH.cross : LENGTH.edge, "its edges");
  }
  for (const list of Object.values(candidates)) {
    for (const value of list)
      add(value < 0 ? 1 : LENGTH.candidate + String(value).length * LENGTH.escapedCharacter, "its candidates");
  }
  for (const piece of bank) {
    // Gaps draw nothing, but take time.
    add(piece.length, "its bank");
    for (let at = piece.indexOf("1", piece.indexOf(":")); at >= 0; at = piece.indexOf("1", at + 1))
      add(LENGTH.square, "its bank");
  }
  add(failed.cells.length * LENGTH.failedCell + failed.edges.length * LENGTH.failedEdge, "its failures");
}
