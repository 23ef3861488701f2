// Answers that draw on edges: regions, directions and edge grids.
import { Direction, Mark, type Plane, type Size } from "../board/board.js";
import {
  crossesEdges,
  edgeOf,
  firstVerticalEdge,
  joinsCorners,
  mayLieOnFrame,
  neighbourOf,
  opposite,
} from "../board/geometry.js";
import { borders, lines } from "../board/planes.js";
import type { Scene } from "../engine/scene.js";
import type { Values } from "../engine/values.js";
import { setMark } from "./answer-cells.js";
import { doubtsAreEchoes, echoTest } from "./answer-echoes.js";
import { Symbols, gridOf, isBlank, numberIn } from "./answer-grid.js";
import { readRegions } from "./answer-regions.js";
import { writable, type AnswerForms, type AnswerReader } from "./answer.js";

/** For each sum of 1 (up), 2 (down), 4 (left) and 8 (right), the character that draws it. */
const BOX_DRAWING = ".╵╷│╴┘┐┤╶└┌├─┴┬┼";

function exitsOf(symbol: unknown): number {
  if (isBlank(symbol)) return 0;
  if (typeof symbol !== "string" || /^\d/.test(symbol)) return numberIn(symbol);
  if (!/^[udlrnswe]{1,8}$/i.test(symbol))
    return symbol === "-" ? 12 : symbol === "|" ? 3 : [...BOX_DRAWING].indexOf(symbol);
  return [...symbol.toLowerCase()].reduce((exits, letter) => exits | (1 << ("udlrnswe".indexOf(letter) % 4)), 0);
}

const isExits = (symbol: unknown): boolean => exitsOf(symbol) >= 0 && exitsOf(symbol) <= 15;

/** The edge that a step crosses or, for fences, that it runs along. */
function edgeOfStep(scene: Scene, plane: Plane, from: number, to: number, direction: number): number {
  if (!joinsCorners(plane)) return edgeOf(scene, from, direction);
  const corner = Math.min(from, to);
  return direction <= Direction.down
    ? firstVerticalEdge(scene) + corner
    : corner - Math.floor(corner / (scene.cols + 1));
}

/** The directions that leave each cell or, for fences, each corner. With `shading`, "#" and "+" go there. */
function readDirections(scene: Scene, plane: Plane, grid: unknown, name: string, shading?: Values): void {
  const symbols = new Symbols(grid, joinsCorners(plane) ? scene.corners : scene, name);
  const echoes = joinsCorners(plane) ? undefined : echoTest(scene);
  let doubtsEcho: boolean | undefined;
  const exits = Array.from(symbols.list, (symbol, point) => {
    if (shading && (symbol === "#" || symbol === "+")) {
      setMark(shading, symbols, point, symbol === "#" ? Mark.drawn : Mark.ruledOut);
      return 0;
    }
    if (echoes?.(point, symbol) && (!isExits(symbol) || (doubtsEcho ??= doubtsAreEchoes(scene, symbols, isExits))))
      return 0;
    if (isExits(symbol)) return exitsOf(symbol);
    throw symbols.unknown(point, 'letters of "UDLR", a box-drawing character, a number up to 15 or "."');
  });
  // If no point names two directions, each names where the line goes next. Otherwise both ends must agree.
  const isDirected = exits.every((found) => (found & (found - 1)) === 0);
  exits.forEach((found, point) => {
    for (let direction = Direction.up as number; direction <= Direction.right; direction++) {
      if (!(found & (1 << (direction - 1)))) continue;
      const next = neighbourOf(symbols, point, direction);
      const word = Object.keys(Direction)[direction];
      if (next < 0 && !plane.frame) throw symbols.error(point, `the line going ${word} leaves the board`);
      if (next >= 0 && !isDirected && !(exits[next] & (1 << (opposite(direction) - 1)))) {
        throw symbols.error(point, `the line going ${word} is not met from the other side`);
      }
      scene.plane(plane).set(edgeOfStep(scene, plane, point, next, direction), Mark.drawn);
    }
  });
}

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
    const symbols = new Symbols(grid, sizeOf(scene), name);
    const marks = scene.plane(plane);
    for (let i = 0; i < symbols.list.length; i++) {
      const symbol = symbols.list[i];
      if (DRAWN.includes(symbol)) marks.set(edgeAt(scene, i), Mark.drawn);
      else if (RULED_OUT.includes(symbol)) marks.set(edgeAt(scene, i), Mark.ruledOut);
      else if (mayBeDouble && DOUBLE.includes(symbol)) marks.set(edgeAt(scene, i), Mark.double);
      else if (!isBlank(symbol)) throw symbols.unknown(i, `${mayBeDouble ? "2, " : ""}1, 0 or "x"`);
    }
  };
  const chars = mayBeDouble ? ".1x2" : ".1x1";
  return writable(read, plane, (scene) => gridOf(sizeOf(scene), (i) => chars[scene.plane(plane).at(edgeAt(scene, i))]));
}

export function edgeGrids(plane: Plane): AnswerForms {
  return { horizontal: edgeGrid(plane, false), vertical: edgeGrid(plane, true) };
}

/** The parts `directions`, `horizontal` and `vertical`, for lines or fences. Directions may carry marks for `shadingPlane`. */
export function answerLines(plane: Plane = lines, shadingPlane?: Plane): AnswerForms {
  return {
    directions: (scene, grid, name) =>
      readDirections(scene, plane, grid, name, shadingPlane && scene.plane(shadingPlane)),
    ...edgeGrids(plane),
  };
}

/** The parts `regions`, `horizontal` and `vertical`, for the walls that the player draws. Holes need no region. */
export function answerDivision(holePlane?: Plane): AnswerForms {
  return {
    regions(scene, grid, name) {
      readRegions(
        scene,
        scene.plane(borders),
        new Symbols(grid, scene, name),
        Mark.ruledOut,
        holePlane && scene.plane(holePlane),
      );
    },
    ...edgeGrids(borders),
  };
}
