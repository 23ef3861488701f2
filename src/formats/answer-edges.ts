// Answers that draw on edges: regions, directions and edge grids.
import { Mark, type Plane, type Size } from "../board/board.js";
import { cellsBeside, crossesEdges, firstVerticalEdge, joinsCorners, mayLieOnFrame } from "../board/geometry.js";
import { borders, lines, shading } from "../board/planes.js";
import type { Mask } from "../engine/mask.js";
import type { Fact } from "../engine/scene.js";
import { isOne } from "./answer-cells.js";
import { answerDirections, type DirectionOptions } from "./answer-directions.js";
import { answerGrid, gridOf, isBlackSquare, isBlank, looksBlank, plainLine } from "./answer-grid.js";
import { answerPaths } from "./answer-points.js";
import { isOpenId, readRegions } from "./answer-regions.js";
import { writable, type AnswerForms, type AnswerReader } from "./answer.js";

const DRAWN: readonly unknown[] = [1, "1", true, "#", "-", "|", "─", "│"];
const RULED_OUT: readonly unknown[] = [-1, "-1", "x", "+"];
const DOUBLE: readonly unknown[] = [2, "2", "=", "═", "║", "‖"];

/** A grid of the lines, fences or walls that run one way. */
function edgeGrid(plane: Plane, isVertical: boolean): AnswerReader {
  // A line that runs one way crosses an edge that runs the other.
  const isVerticalEdge = isVertical !== crossesEdges(plane);
  const inset = mayLieOnFrame(plane) ? 0 : 1;
  const mayBeDouble = crossesEdges(plane) && plane.max >= Mark.double;
  const sizeOf = ({ cols, rows }: Size): Size =>
    isVerticalEdge ? { cols: cols + 1 - 2 * inset, rows } : { cols, rows: rows + 1 - 2 * inset };
  const edgeAt = (size: Size, i: number): number =>
    isVerticalEdge
      ? firstVerticalEdge(size) + i + inset * (1 + 2 * Math.floor(i / (size.cols - 1 || 1)))
      : i + inset * size.cols;

  const read: AnswerReader = (scene, grid, name) => {
    const symbols = answerGrid(scene, grid, name, "|-", sizeOf(scene));
    const marks = scene.plane(plane);
    for (let i = 0; i < symbols.list.length; i++) {
      const symbol = symbols.list[i];
      if (DRAWN.includes(symbol)) marks.set(edgeAt(scene, i), Mark.drawn);
      else if (RULED_OUT.includes(symbol)) marks.set(edgeAt(scene, i), Mark.ruledOut);
      else if (mayBeDouble && DOUBLE.includes(symbol)) marks.set(edgeAt(scene, i), Mark.double);
      else if (isBlank(symbol) || looksBlank(symbol)) continue;
      else if (DRAWN.includes(plainLine(symbol)) || isBlackSquare(symbol)) marks.set(edgeAt(scene, i), Mark.drawn);
      else throw symbols.unknown(i, `${mayBeDouble ? "2, " : ""}1, 0 or "x"`);
    }
  };
  const chars = mayBeDouble ? ".1x2" : ".1x1";
  return writable(read, plane, (scene) => gridOf(sizeOf(scene), (i) => chars[scene.plane(plane).at(edgeAt(scene, i))]));
}

export function edgeGrids(plane: Plane): AnswerForms {
  return { horizontal: edgeGrid(plane, false), vertical: edgeGrid(plane, true) };
}

/** The cells within a loop of fences. On an unfinished board, only "+" is outside it. */
function answerInside(plane: Plane): AnswerReader {
  const read: AnswerReader = (scene, grid, name) => {
    const symbols = answerGrid(scene, grid, name);
    const sides = Array.from(symbols.list, (symbol, cell) => {
      if (symbol === "#" || isOne(symbol) || isBlackSquare(symbol)) return Mark.drawn;
      if (symbol !== "+" && !isBlank(symbol) && !looksBlank(symbol))
        throw symbols.unknown(cell, '"#", "." and "+", or 1 and 0');
      return symbol === "+" || !scene.unfinished ? Mark.ruledOut : Mark.open;
    });
    // Among "#", a digit could only repeat a clue, which would hide the side of its cell.
    const digit = Array.prototype.findIndex.call(symbols.list, (symbol) => `${symbol}` === "1");
    if (digit >= 0 && Array.prototype.some.call(symbols.list, (symbol) => symbol === "#" || isBlackSquare(symbol)))
      throw symbols.error(digit, '"#" and 1 do not mix; leave the clues out');
    const marks = scene.plane(plane);
    for (let edge = 0; edge < marks.length; edge++) {
      const [one, other] = cellsBeside(scene, edge).map((cell) => sides[cell] ?? Mark.ruledOut);
      if (one && other) marks.set(edge, one !== other ? Mark.drawn : scene.unfinished ? Mark.ruledOut : Mark.open);
    }
  };
  return writable(read, plane);
}

/** The parts `directions`, `horizontal`, `vertical`, `path` and `paths` for lines or fences, and `inside` for fences. Directions may carry marks for `shadingPlane`. */
export function answerLines(
  plane: Plane = lines,
  shadingPlane?: Plane,
  { endsAtClues }: Pick<DirectionOptions, "endsAtClues"> = {},
): AnswerForms {
  return {
    directions: answerDirections(plane, { shading: shadingPlane, endsAtClues }),
    ...edgeGrids(plane),
    ...answerPaths(plane),
    ...(joinsCorners(plane) && { inside: answerInside(plane) }),
  };
}

/** The parts `regions`, `horizontal` and `vertical`, for the walls that the player draws. Holes need no region, nor do cells that are blank in `within`. */
export function answerDivision(holePlane?: Plane, within?: Plane, plane: Plane = borders): AnswerForms {
  const regions: AnswerReader = (scene, grid, name) =>
    readRegions(
      scene,
      scene.plane(borders),
      answerGrid(scene, grid, name),
      Mark.ruledOut,
      within ? { at: (cell) => +!scene.plane(within).at(cell) } : holePlane && scene.plane(holePlane),
    );
  return { regions: writable(regions, plane), ...edgeGrids(plane) };
}

/** The part `regions`, where "#" is a shaded cell. Cells of `absent` may have any symbol. */
export function answerShadedRegions(absent: Fact<Mask>): AnswerReader {
  const read: AnswerReader = (scene, grid, name) => {
    const [symbols, marks, outside] = [answerGrid(scene, grid, name), scene.plane(shading), absent(scene)];
    // Beside another part, a cell with an id may still be shaded there.
    const idsAreUnshaded = scene.unfinished && scene.answerParts.length === 1;
    for (let cell = 0; cell < marks.length; cell++) {
      const symbol = symbols.list[cell];
      if (outside.has(cell)) continue;
      if (symbol === "#" || isBlackSquare(symbol)) marks.set(cell, Mark.drawn);
      else if (idsAreUnshaded && !isOpenId(symbol)) marks.set(cell, Mark.ruledOut);
    }
    const needsNoId = (cell: number): number => +(outside.has(cell) || marks.at(cell) === Mark.drawn);
    readRegions(scene, scene.plane(borders), symbols, Mark.ruledOut, { at: needsNoId });
  };
  return writable(read, borders);
}
