// `pencilcheck/svg`: draws a board from what its planes hold. It knows no genre and needs no DOM.
import { blankOf, type Board, type BoardPlane, type Holds } from "../board/board.js";
import { PuzzleFormatError } from "../board/errors.js";
import { lengthOf } from "../board/geometry.js";
import { MOST_CELLS, requireSize } from "../board/limits.js";
import type { Failure } from "../checker/verdict.js";
import { CELL_PAINTERS, candidates } from "./cells.js";
import { across, along, drawEdges } from "./edges.js";
import { ERROR, INK, NOTE, PAPER, circle, element, escapeXml, rect, stroke, through, units } from "./markup.js";

export interface SvgOptions {
  /** Their cells are hatched and outlined, and their edges dashed. */
  failures?: readonly Pick<Failure, "cells" | "edges">[];
  /** The picture's accessible name. By default, the genre and size. */
  title?: string;
}

/** A picture is for looking at, and a larger one outgrows what a string holds. */
const MOST_DRAWN_CELLS = 1_000_000;
const MARGIN = 0.3;
const PIECE_CELL = 0.3;

function planeThatHolds(board: Board, holds: Holds): BoardPlane | undefined {
  return Object.values(board.planes).find((plane) => plane.holds === holds);
}

function drawCells(board: Board, layer: "background" | "foreground"): string {
  const planes = Object.values(board.planes).filter(({ on }) => on === "cells");
  const clues = planes.find(({ role, min }) => role === "clue" && min < 0);
  const parts = [];
  for (const plane of planes) {
    const paint = CELL_PAINTERS[plane.holds]?.[layer];
    for (let index = 0; paint && index < plane.values.length; index++) {
      const value = plane.values[index];
      if (value === blankOf(plane)) continue;
      if (!(value >= plane.min && value <= plane.max)) {
        throw new PuzzleFormatError("bad-board", `cell ${index} of a plane that holds ${plane.holds} is out of range`);
      }
      const also = (holds: Holds): number => planeThatHolds(board, holds)?.values[index] ?? 0;
      const hasNumber = clues !== undefined && clues.values[index] !== blankOf(clues);
      parts.push(
        paint({
          x: (index % board.cols) + 0.5,
          y: Math.floor(index / board.cols) + 0.5,
          value,
          plane,
          also,
          hasNumber,
        }),
      );
    }
  }
  return parts.join("");
}

function drawGrid(board: Board): string {
  const { cols, rows } = board;
  const count = (length: number): number[] => Array.from({ length }, (_, i) => i);
  if (planeThatHolds(board, "fences")) {
    return count((cols + 1) * (rows + 1))
      .map((corner) => circle(corner % (cols + 1), Math.floor(corner / (cols + 1)), 0.06, INK))
      .join("");
  }
  const inner = [...count(cols).map((x) => through(x, 0, x, rows)), ...count(rows).map((y) => through(0, y, cols, y))];
  const frame = rect(0, 0, cols, rows, { fill: "none", stroke: INK, "stroke-width": 3.2 });
  return (planeThatHolds(board, "seams") ? "" : stroke(inner.join(""), "#b4b9b6", 1)) + frame;
}

function drawFailures(board: Board, failures: NonNullable<SvgOptions["failures"]>): [under: string, over: string] {
  const cells = [...new Set(failures.flatMap((failure) => failure.cells))].map((cell) => [
    cell % board.cols,
    Math.floor(cell / board.cols),
  ]);
  const hatching = cells.map(
    ([x, y]) => [0.5, 1].map((t) => through(x + t, y, x, y + t)).join("") + through(x + 1, y + 0.5, x + 0.5, y + 1),
  );
  const outlines = cells
    .map(([x, y]) => `${through(x + 0.07, y + 0.07, x + 0.93, y + 0.07, x + 0.93, y + 0.93, x + 0.07, y + 0.93)}z`)
    .join("");
  const draw = planeThatHolds(board, "lines")?.role === "answer" ? across : along;
  const edges = [...new Set(failures.flatMap((failure) => failure.edges))].map((edge) => draw(board, edge)).join("");
  const tint =
    outlines && element("path", { d: outlines, fill: ERROR, "fill-opacity": 0.2, stroke: ERROR, "stroke-width": 2 });
  return [
    tint && element("g", { class: "failed-cells" }, tint + stroke(hatching.join(""), "#f0616f", 1.2)),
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
  const pieces = bank.map((piece, index) => {
    const bits = piece.slice(piece.indexOf(":") + 1);
    const width = parseInt(piece);
    if (x > 0 && x + width * PIECE_CELL > cols) [x, top] = [0, bottom + PIECE_CELL];
    const style = { fill: bankTicks.includes(index) ? "#ccc" : NOTE, stroke: PAPER };
    const squares = [...bits].map((bit, i) =>
      bit === "1"
        ? rect(x + (i % width) * PIECE_CELL, top + Math.floor(i / width) * PIECE_CELL, PIECE_CELL, PIECE_CELL, style)
        : "",
    );
    right = Math.max(right, x + width * PIECE_CELL);
    bottom = Math.max(bottom, top + (bits.length / width) * PIECE_CELL);
    x += (width + 1) * PIECE_CELL;
    return squares.join("");
  });
  return [pieces.join(""), right, bottom];
}

/** The board as an SVG document. The cell in row r and column c spans 40 units from (40c, 40r). */
export function toSvg(board: Board, { failures = [], title }: SvgOptions = {}): string {
  if (typeof board?.planes !== "object")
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
  const [bank, right, bottom] = drawBank(board);
  const [width, height] = [right + 2 * MARGIN, bottom + 2 * MARGIN];
  const [failedCells, failedEdges] = drawFailures(board, failures);
  const content = [
    element("title", {}, escapeXml(title ?? `${board.genre}, ${cols}×${rows}`)),
    rect(-MARGIN, -MARGIN, width, height, { fill: PAPER }),
    drawCells(board, "background"),
    failedCells,
    drawGrid(board),
    ...planes.filter(({ on }) => on === "edges").map((plane) => drawEdges(board, plane)),
    failedEdges,
    drawCells(board, "foreground"),
    candidates(board),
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
  return element("svg", attributes, content.join(""));
}
