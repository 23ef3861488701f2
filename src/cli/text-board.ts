// A board in plain text, with the offending cells in brackets and the offending edges as "!".
import { Direction, blankOf, type Board, type BoardPlane, type Holds } from "../board/board.js";
import { edgeOf } from "../board/geometry.js";
import { labelOf } from "../board/labels.js";
import type { Failure } from "../index.js";

/** A larger board is shown only around its first offence. */
const MOST_COLS = 40;
const MOST_ROWS = 60;

const GLYPHS: Partial<Record<Holds, string>> = {
  arrows: " ↑↓←→",
  fireflies: " ↑↓←→",
  pearls: " ○●◌",
  holes: " ■",
  "grey cells": " ░",
  shading: " #+",
  lights: " *+",
  triangles: " +◣◢◥◤",
};

function glyphOf(plane: BoardPlane, value: number): string {
  if (value === blankOf(plane) || plane.role === "note") return "";
  return (
    GLYPHS[plane.holds]?.[value] ??
    (labelOf(plane, value).replaceAll(" ", ",") || (plane.holds === "circled numbers" ? "○" : "■"))
  );
}

/** A number written on a clue must not run into it. */
function joinGlyphs(before: string, glyph: string): string {
  return before && /^\w/.test(glyph) ? `${before}/${glyph}` : before + glyph;
}

function windowAround(centre: number, length: number, most: number): number[] {
  const start = Math.max(0, Math.min(centre - (most >> 1), length - most));
  return Array.from({ length: Math.min(length, most) }, (_, i) => start + i);
}

export function textBoard(board: Board, { cells, edges }: Failure): string {
  const planes = Object.values(board.planes).filter(({ role }) => role !== "note");
  const failedCells = new Set(cells);
  const failedEdges = new Set(edges);
  const firstVertical = (board.rows + 1) * board.cols;
  const [edge = 0] = edges;
  const focus =
    cells[0] ?? (edge < firstVertical ? edge : Math.floor(((edge - firstVertical) * board.cols) / (board.cols + 1)));
  const rows = windowAround(Math.floor(focus / board.cols), board.rows, MOST_ROWS);
  const cols = windowAround(focus % board.cols, board.cols, MOST_COLS);
  const hasFrame = !planes.some(({ holds }) => holds === "fences");

  const content = (cell: number): string =>
    planes
      .map((plane) => (plane.on === "cells" ? glyphOf(plane, plane.values[cell]) : ""))
      .filter(Boolean)
      .reduce(joinGlyphs, "") || ".";
  const width = Math.max(...rows.flatMap((row) => cols.map((col) => content(row * board.cols + col).length)));

  /** What stands on one side of a cell: a wall along the edge, or a line across it. */
  const side = (row: number, col: number, direction: number): string => {
    const index = edgeOf(board, row * board.cols + col, direction);
    const isLevel = direction <= Direction.down;
    const isFrame = [row === 0, row === board.rows - 1, col === 0, col === board.cols - 1][direction - 1];
    const drawn = planes.filter(({ on, values }) => on === "edges" && values[index] & 1).map(({ holds }) => holds);
    const isWall = (isFrame && hasFrame) || drawn.some((holds) => holds !== "lines" && holds !== "seams");
    const crossing = failedEdges.has(index) ? "!" : drawn.includes("lines") ? (isLevel ? "║" : "═") : "";
    const wall = isWall ? (isLevel ? "-" : "|") : drawn.includes("seams") ? (isLevel ? "·" : ":") : " ";
    return isLevel ? (wall.repeat((width + 1) >> 1) + (crossing || wall)).padEnd(width + 2, wall) : crossing || wall;
  };
  const rule = (row: number, direction: number): string =>
    `+${cols.map((col) => side(row, col, direction)).join("+")}+`;

  const lines = rows.flatMap((row) => {
    const middle = cols.map((col) => {
      const cell = row * board.cols + col;
      const text = failedCells.has(cell) ? `[${content(cell)}]` : ` ${content(cell)} `;
      return side(row, col, Direction.left) + text.padEnd(width + 2);
    });
    return [rule(row, Direction.up), middle.join("") + side(row, cols.at(-1)!, Direction.right)];
  });
  lines.push(rule(rows.at(-1)!, Direction.down));
  if (rows.length < board.rows || cols.length < board.cols) {
    lines.push(
      `(rows ${rows[0] + 1}-${rows.at(-1)! + 1}, columns ${cols[0] + 1}-${cols.at(-1)! + 1} of a ${board.cols}×${board.rows} board)`,
    );
  }
  return lines.join("\n");
}
