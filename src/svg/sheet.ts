// Where a board's places lie in its picture, and what each cell holds that other glyphs must allow for.
import type { Board, BoardPlane } from "../board/board.js";
import { spotOf, type Placing } from "../board/geometry.js";
import type { Glyph, RowOffsets } from "../board/look.js";
import { glyphsOf, rowOffsetsOf } from "../looks/usual.js";

export const DARK = 1;
export const CLUE_TEXT = 2;
export const LEVEL_ARROW = 4;
export const UPRIGHT_ARROW = 8;
export const BUSY = 16;

export const isText = ({ shape }: Glyph): boolean => shape === "text" || shape === "digits";

function traitOf(glyph: Glyph, { role }: BoardPlane): number {
  const { shape, tone, turn = 0 } = glyph;
  if (shape === "fill") return tone === undefined || tone === "ink" || tone === "shade" ? DARK : 0;
  if (shape === "arrow") return turn & 2 ? UPRIGHT_ARROW : LEVEL_ARROW;
  return isText(glyph) && role === "clue" ? CLUE_TEXT : 0;
}

export class Sheet {
  readonly offsets: RowOffsets | undefined;
  /** For each cell, a sum of the traits above. */
  readonly traits: Uint8Array;
  /** The box that holds the grid and all around it, in cells. */
  readonly box: { left: number; top: number; right: number; bottom: number };
  /** The planes on the board that have something to show. They stand above the grid, from right to left. */
  private readonly captions: Placing[];

  constructor(
    readonly board: Board,
    failedOutside: readonly number[],
  ) {
    const { cols, rows } = board;
    const planes = Object.values(board.planes);
    this.offsets = rowOffsetsOf(board);
    this.traits = new Uint8Array(cols * rows);
    this.box = { left: 0, top: 0, right: cols + (this.offsets && !this.offsets.short ? 0.5 : 0), bottom: rows };
    for (const plane of planes) {
      const glyphsFor = glyphsOf(plane);
      plane.values.forEach((value, index) => {
        for (const glyph of glyphsFor(value)) this.note(plane, index, glyph);
      });
      if (plane.on === "outside") failedOutside.forEach((index) => this.include(plane, index, 0.5));
    }
    this.captions = planes.filter((plane) => plane.on === "board" && glyphsOf(plane)(plane.values[0]).length > 0);
    this.box.top -= +(this.captions.length > 0);
    this.box.left = Math.min(this.box.left, cols - 2 * this.captions.length);
  }

  /** The middle of a place, and whether it is a horizontal edge. */
  middleOf(placing: Placing, index: number): [x: number, y: number, isHorizontal: boolean] {
    const { on } = placing;
    if (on === "board") return [this.board.cols - 1 - 2 * this.captions.indexOf(placing), this.box.top + 0.4, false];
    const { row, col, vertical } = spotOf(this.board, placing, index);
    if (on === "corners") return [col, row, false];
    if (on === "edges") return vertical ? [col, row + 0.5, false] : [col + 0.5, row, true];
    return [col + (on === "cells" && this.offsets?.indented === (row & 1) ? 1 : 0.5), row + 0.5, false];
  }

  private note(plane: BoardPlane, index: number, glyph: Glyph): void {
    const { cols, rows } = this.board;
    if (plane.on === "cells") this.traits[index] |= traitOf(glyph, plane);
    if (plane.on === "outside") this.include(plane, index, 0.5);
    if (plane.on === "corners" || plane.frame) this.include(plane, index, 0.2);
    if (plane.on !== "edges" || glyph.shape !== "stroke" || glyph.turn) return;
    // A line across an edge runs into the cells on both sides.
    const { row, col, vertical } = spotOf(this.board, plane, index);
    for (const [y, x] of [
      [row, col],
      [row - +!vertical, col - +vertical],
    ])
      if (y >= 0 && x >= 0 && y < rows && x < cols) this.traits[y * cols + x] |= BUSY;
  }

  private include(placing: Placing, index: number, reach: number): void {
    const [x, y] = this.middleOf(placing, index);
    const { left, top, right, bottom } = this.box;
    Object.assign(this.box, {
      left: Math.min(left, x - reach),
      top: Math.min(top, y - reach),
      right: Math.max(right, x + reach),
      bottom: Math.max(bottom, y + reach),
    });
  }
}
