// How each kind of plane draws its edges.
import { Mark, type BoardPlane, type Size } from "../board/board.js";
import { isFrame, spotOf } from "../board/geometry.js";
import { ANSWER, INK, NOTE, forEachIndex, stroke, through } from "./markup.js";

/** An edge's midpoint, and half a step along it. */
function frameOf(size: Size, edge: number): [x: number, y: number, dx: number, dy: number] {
  const { row, col, vertical } = spotOf(size, "edges", edge);
  return vertical ? [col, row + 0.5, 0, 0.5] : [col + 0.5, row, 0.5, 0];
}

export function along(size: Size, edge: number): string {
  const [x, y, dx, dy] = frameOf(size, edge);
  return through(x - dx, y - dy, x + dx, y + dy);
}

export function across(size: Size, edge: number, reach = 1): string {
  const [x, y, dx, dy] = frameOf(size, edge);
  return through(x - reach * dy, y - reach * dx, x + reach * dy, y + reach * dx);
}

function cross(size: Size, edge: number): string {
  const [x, y] = frameOf(size, edge);
  return through(x - 0.09, y - 0.09, x + 0.09, y + 0.09) + through(x - 0.09, y + 0.09, x + 0.09, y - 0.09);
}

export function drawEdges(size: Size, { holds, role, values }: BoardPlane): string {
  const path = (wanted: (value: number, edge: number) => boolean, draw: (size: Size, edge: number) => string): string =>
    forEachIndex(values.length, (edge) => (wanted(values[edge], edge) ? draw(size, edge) : ""));
  const isDrawn = (value: number): boolean => (value & Mark.drawn) !== 0;
  const isRuledOut = (value: number): boolean => value === Mark.ruledOut;
  const colour = role === "clue" ? INK : role === "note" ? NOTE : ANSWER;
  if (holds === "seams") return stroke(path(isDrawn, along), INK, 2, { "stroke-dasharray": "1 5" });
  const marks = path(isRuledOut, holds === "borders" ? (_, edge) => across(size, edge, 0.3) : cross);
  const drawn = path(
    (value, edge) => isDrawn(value) && (holds === "fences" || !isFrame(size, edge)),
    holds === "lines" ? across : along,
  );
  return stroke(marks, colour, 1.5) + stroke(drawn, colour, role === "answer" ? 4.5 : 3.2);
}
