// `pencilcheck/svg`: draws a board from the looks of its planes. It knows no genre and needs no DOM.
import type { Board } from "../board/board.js";
import { PuzzleFormatError } from "../board/errors.js";
import { lengthOf } from "../board/geometry.js";
import { MOST_CELLS, requireSize } from "../board/limits.js";
import { gridOf } from "../looks/usual.js";
import { requireDrawable } from "./budget.js";
import { drawBank, drawCandidates, drawSegments } from "./extras.js";
import { drawFailedCells, drawFailedEdges, failedOn, type Marked } from "./failures.js";
import { INK, PAPER, circle, element, escapeXml, forEachIndex, rect, stroke, through, units } from "./markup.js";
import { PlanePainter, type Level } from "./planes.js";
import { BUSY, Sheet } from "./sheet.js";

export interface SvgOptions {
  /** Their cells are hatched and outlined, their edges dashed, and their corners ringed. */
  failures?: readonly Marked[];
  /** The picture's accessible name. By default, the genre and size. */
  title?: string;
}

/** A picture is for looking at. */
const MOST_DRAWN_CELLS = 1_000_000;
const MARGIN = 0.3;

/** Each runs right across the board. */
function diagonals({ cols, rows }: Board): string {
  return forEachIndex(cols + rows - 1, (i) => {
    const [left, right] = [Math.max(i + 1 - rows, 0), Math.min(i + 1, cols)];
    const [lower, upper] = [i + 1 - left, i + 1 - right];
    return through(left, lower, right, upper) + through(left, rows - lower, right, rows - upper);
  });
}

function drawGrid({ board, offsets }: Sheet): string {
  const { cols, rows } = board;
  const grid = gridOf(board);
  if (offsets) {
    const bricks = forEachIndex(rows, (y) => {
      const [left, count] = offsets.indented === (y & 1) ? [0.5, cols - +offsets.short] : [0, cols];
      const joints = forEachIndex(count + 1, (x) => through(left + x, y, left + x, y + 1));
      return count ? joints + through(left, y, left + count, y) + through(left, y + 1, left + count, y + 1) : "";
    });
    return stroke(bricks, INK, 1.2);
  }
  if (grid === "dots") {
    return forEachIndex((cols + 1) * (rows + 1), (corner) =>
      circle(corner % (cols + 1), Math.floor(corner / (cols + 1)), 0.06, INK),
    );
  }
  const inner = forEachIndex(cols, (x) => through(x, 0, x, rows)) + forEachIndex(rows, (y) => through(0, y, cols, y));
  const frame = rect(0, 0, cols, rows, { fill: "none", stroke: INK, "stroke-width": 3.2 });
  return (grid === "frame" ? "" : stroke(inner + (grid === "diagonals" ? diagonals(board) : ""), "#b4b9b6", 1)) + frame;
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
  const failed = failedOn(board, options?.failures ?? []);
  const sheet = new Sheet(board, failed.outside);
  for (const cell of failed.cells) sheet.traits[cell] |= BUSY;
  requireDrawable(sheet, failed, title);

  const [bank, right, bottom] = drawBank(board, sheet.box.bottom);
  const [left, top] = [sheet.box.left - MARGIN, sheet.box.top - MARGIN];
  const [width, height] = [Math.max(right, sheet.box.right) + MARGIN - left, bottom + MARGIN - top];
  const painters = planes.map((plane) => new PlanePainter(sheet, plane));
  const drawn = (level: Level): string[] => painters.map((painter) => painter.draw(level));
  const content = [
    element("title", {}, escapeXml(title)),
    rect(left, top, width, height, { fill: PAPER }),
    ...drawn("ground"),
    drawFailedCells(sheet, failed),
    drawGrid(sheet),
    ...drawn("lines"),
    drawSegments(board),
    drawFailedEdges(sheet, failed),
    ...drawn("cells"),
    ...drawn("points"),
    drawCandidates(board),
    bank,
  ];
  const attributes = {
    xmlns: "http://www.w3.org/2000/svg",
    viewBox: [left, top, width, height].map(units).join(" "),
    width: units(width),
    height: units(height),
    role: "img",
    "font-family": "Helvetica, Arial, sans-serif",
    "text-anchor": "middle",
    // ImageMagick would otherwise outline everything in black, and so hide light text.
    stroke: "none",
  };
  // Unlike `join`, adding strings does not copy them.
  return element(
    "svg",
    attributes,
    content.reduce((all, layer) => all + layer),
  );
}
