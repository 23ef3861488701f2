// `pencilcheck/svg`: draws a board from what its planes hold. It knows no genre and needs no DOM.
import type { Board, BoardPlane, Holds } from "../board/board.js";
import { PuzzleFormatError } from "../board/errors.js";
import { lengthOf } from "../board/geometry.js";
import { MOST_CELLS, requireSize } from "../board/limits.js";
import type { Failure } from "../checker/verdict.js";
import { requireDrawable, type Failed } from "./budget.js";
import { drawCandidates, drawCells } from "./cells.js";
import { across, along, drawEdges } from "./edges.js";
import {
  ERROR,
  INK,
  NOTE,
  PAPER,
  circle,
  element,
  escapeXml,
  forEachIndex,
  rect,
  stroke,
  through,
  units,
} from "./markup.js";

export interface SvgOptions {
  /** Their cells are hatched and outlined, and their edges dashed. */
  failures?: readonly Pick<Failure, "cells" | "edges">[];
  /** The picture's accessible name. By default, the genre and size. */
  title?: string;
}

/** A picture is for looking at. */
const MOST_DRAWN_CELLS = 1_000_000;
const MARGIN = 0.3;
const PIECE_CELL = 0.3;

function planeThatHolds(board: Board, holds: Holds): BoardPlane | undefined {
  return Object.values(board.planes).find((plane) => plane.holds === holds);
}

function drawGrid(board: Board): string {
  const { cols, rows } = board;
  if (planeThatHolds(board, "fences")) {
    return forEachIndex((cols + 1) * (rows + 1), (corner) =>
      circle(corner % (cols + 1), Math.floor(corner / (cols + 1)), 0.06, INK),
    );
  }
  const inner = forEachIndex(cols, (x) => through(x, 0, x, rows)) + forEachIndex(rows, (y) => through(0, y, cols, y));
  const frame = rect(0, 0, cols, rows, { fill: "none", stroke: INK, "stroke-width": 3.2 });
  return (planeThatHolds(board, "seams") ? "" : stroke(inner, "#b4b9b6", 1)) + frame;
}

/** Each index once. One that is not on the board has no place in the picture. */
function distinct(lists: readonly (readonly number[])[], count: number): number[] {
  const isNew = new Uint8Array(count).fill(1);
  const indices = [];
  for (const list of lists) {
    for (const index of list) {
      if (!isNew[index]) continue;
      isNew[index] = 0;
      indices.push(index);
    }
  }
  return indices;
}

function drawFailures(board: Board, failed: Failed): [under: string, over: string] {
  const forEachCell = (draw: (x: number, y: number) => string): string =>
    forEachIndex(failed.cells.length, (i) =>
      draw(failed.cells[i] % board.cols, Math.floor(failed.cells[i] / board.cols)),
    );
  const hatching = forEachCell(
    (x, y) => through(x + 0.5, y, x, y + 0.5) + through(x + 1, y, x, y + 1) + through(x + 1, y + 0.5, x + 0.5, y + 1),
  );
  const outlines = forEachCell(
    (x, y) => `${through(x + 0.07, y + 0.07, x + 0.93, y + 0.07, x + 0.93, y + 0.93, x + 0.07, y + 0.93)}z`,
  );
  const draw = planeThatHolds(board, "lines")?.role === "answer" ? across : along;
  const edges = forEachIndex(failed.edges.length, (i) => draw(board, failed.edges[i]));
  const tint =
    outlines && element("path", { d: outlines, fill: ERROR, "fill-opacity": 0.2, stroke: ERROR, "stroke-width": 2 });
  return [
    tint && element("g", { class: "failed-cells" }, tint + stroke(hatching, "#f0616f", 1.2)),
    edges &&
      element(
        "g",
        { class: "failed-edges" },
        stroke(edges, ERROR, 7) + stroke(edges, PAPER, 2.5, { "stroke-dasharray": "2 6" }),
      ),
  ];
}

/** The bank's pieces in rows under the board, and how far down and across they reach. */
function drawBank({ bank = [], bankTicks = [], cols, rows }: Board): [markup: string, right: number, bottom: number] {
  let [x, top, right, bottom] = [0, rows + 2 * PIECE_CELL, cols, rows];
  const ticked = new Set(bankTicks);
  const markup = forEachIndex(bank.length, (index) => {
    const piece = bank[index];
    const bits = piece.slice(piece.indexOf(":") + 1);
    const width = parseInt(piece);
    if (x > 0 && x + width * PIECE_CELL > cols) [x, top] = [0, bottom + PIECE_CELL];
    const style = { fill: ticked.has(index) ? "#ccc" : NOTE, stroke: PAPER };
    const squares = forEachIndex(bits.length, (i) =>
      bits[i] === "1"
        ? rect(x + (i % width) * PIECE_CELL, top + Math.floor(i / width) * PIECE_CELL, PIECE_CELL, PIECE_CELL, style)
        : "",
    );
    right = Math.max(right, x + width * PIECE_CELL);
    bottom = Math.max(bottom, top + (bits.length / width) * PIECE_CELL);
    x += (width + 1) * PIECE_CELL;
    return squares;
  });
  return [markup, right, bottom];
}

/** The board as an SVG document. The cell in row r and column c spans 40 units from (40c, 40r). */
export function toSvg(board: Board, options?: SvgOptions | null): string {
  if (typeof board?.planes !== "object" || !board.planes)
    throw new PuzzleFormatError("bad-board", "toSvg takes a Board; parse a file or URL first");
  const { cols, rows } = board;
  requireSize(board, MOST_CELLS);
  if (cols * rows > MOST_DRAWN_CELLS) {
    throw new PuzzleFormatError("too-large", `the board is too large to draw: the limit is ${MOST_DRAWN_CELLS} cells`);
  }
  const planes = Object.values(board.planes);
  if (planes.some((plane) => plane.values?.length !== lengthOf(plane, board))) {
    throw new PuzzleFormatError("bad-board", "a plane's length does not fit the board's size");
  }
  const title = options?.title ?? `${board.genre}, ${cols}×${rows}`;
  const failures = options?.failures ?? [];
  const failed = {
    cells: distinct(
      failures.map(({ cells }) => cells ?? []),
      cols * rows,
    ),
    edges: distinct(
      failures.map(({ edges }) => edges ?? []),
      2 * cols * rows + cols + rows,
    ),
  };
  requireDrawable(board, failed, title);

  const [bank, right, bottom] = drawBank(board);
  const [width, height] = [right + 2 * MARGIN, bottom + 2 * MARGIN];
  const [failedCells, failedEdges] = drawFailures(board, failed);
  const content = [
    element("title", {}, escapeXml(title)),
    rect(-MARGIN, -MARGIN, width, height, { fill: PAPER }),
    drawCells(board, "background"),
    failedCells,
    drawGrid(board),
    ...planes.filter(({ on }) => on === "edges").map((plane) => drawEdges(board, plane)),
    failedEdges,
    drawCells(board, "foreground"),
    drawCandidates(board),
    bank,
  ];
  const attributes = {
    xmlns: "http://www.w3.org/2000/svg",
    viewBox: [-MARGIN, -MARGIN, width, height].map(units).join(" "),
    width: units(width),
    height: units(height),
    role: "img",
    "font-family": "Helvetica, Arial, sans-serif",
    "text-anchor": "middle",
  };
  // Unlike `join`, adding strings does not copy them.
  return element(
    "svg",
    attributes,
    content.reduce((all, layer) => all + layer),
  );
}
