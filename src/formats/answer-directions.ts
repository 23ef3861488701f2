// Grids of the directions in which a line leaves each point.
import { Direction, Mark, type Plane } from "../board/board.js";
import { edgeOf, firstVerticalEdge, joinsCorners, neighbourOf, opposite } from "../board/geometry.js";
import type { Scene } from "../engine/scene.js";
import { setMark, squareTest } from "./answer-cells.js";
import { doubtsAreEchoes, echoTest, pictureTest } from "./answer-echoes.js";
import { answerGrid, isBlank, looksBlank, numberIn, plainLine, type Symbols } from "./answer-grid.js";
import { writable, type AnswerReader } from "./answer.js";

export interface DirectionOptions {
  /** Where "#" and "+" go. */
  shading?: Plane;
  /** Whether a line that comes to a clue ends there. */
  endsAtClues?: boolean;
}

/** For each sum of 1 (up), 2 (down), 4 (left) and 8 (right), the character that draws it. */
const BOX_DRAWING = ".╵╷│╴┘┐┤╶└┌├─┴┬┼";
const DOUBLE_LINES = "...║.╝╗╣.╚╔╠═╩╦╬";
const ARROWS = "↑↓←→^v<>⬆⬇⬅➡▲▼◀▶";

/** In place of the exits of a cell that shows its number, or another picture of its clue. */
const [NUMBER, PICTURE] = [16, 32];

function exitsOf(symbol: unknown): number {
  if (isBlank(symbol)) return 0;
  if (typeof symbol !== "string" || /^\d/.test(symbol)) return numberIn(symbol);
  if (symbol.length === 1 && BOX_DRAWING.includes(symbol)) return BOX_DRAWING.indexOf(symbol);
  if (/^[udlrnswe]{1,8}$/i.test(symbol))
    return [...symbol.toLowerCase()].reduce((exits, letter) => exits | (1 << ("udlrnswe".indexOf(letter) % 4)), 0);
  const char = plainLine(symbol.replace(/\ufe0f$/, "")) as string;
  if (char.length !== 1) return -1;
  if (ARROWS.includes(char)) return 1 << (ARROWS.indexOf(char) % 4);
  return char === "-" ? 12 : char === "|" ? 3 : Math.max(BOX_DRAWING.indexOf(char), DOUBLE_LINES.indexOf(char));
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

function readExits(scene: Scene, symbols: Symbols, isOfCells: boolean, shading?: Plane): number[] {
  const [echoes, isPictured, isSquare] = [echoTest(scene), pictureTest(scene), squareTest(scene, symbols)];
  let doubtsEcho: boolean | undefined;
  return Array.from(symbols.list, (symbol, point) => {
    const exits = exitsOf(symbol);
    const isLine = exits >= 0 && exits <= 15;
    if (isOfCells && echoes(point, symbol) && (!isLine || (doubtsEcho ??= doubtsAreEchoes(scene, symbols, isExits))))
      return NUMBER;
    if (isLine) return exits;
    if (shading && (symbol === "#" || symbol === "+" || isSquare(symbol)))
      setMark(scene.plane(shading), symbols, point, symbol === "+" ? Mark.ruledOut : Mark.drawn);
    else if (isOfCells && isPictured(point, symbol)) return PICTURE;
    else if (!looksBlank(symbol))
      throw symbols.unknown(point, 'letters of "UDLR", an arrow, a box-drawing character, a number up to 15 or "."');
    return 0;
  });
}

/** Lines run under the clues that a grid shows. Between two of those, nothing says whether one does. */
function refuseHiddenLines(symbols: Symbols, exits: number[], arrivals: Map<number, number>, most: number): void {
  const hasRoom = (point: number): boolean => exits[point] >= NUMBER && (arrivals.get(point) ?? 0) < most;
  const doubtful = exits.findIndex(
    (_, point) =>
      hasRoom(point) && [Direction.down, Direction.right].some((way) => hasRoom(neighbourOf(symbols, point, way))),
  );
  if (doubtful >= 0)
    throw symbols.error(
      doubtful,
      "two clues side by side hide whether a line joins them; draw the line in their cells",
    );
}

/** The directions that leave each cell or, for fences, each corner. */
export function answerDirections(plane: Plane, { shading, endsAtClues }: DirectionOptions): AnswerReader {
  const read: AnswerReader = (scene, grid, name) => {
    const symbols = answerGrid(scene, grid, name, "|- ", joinsCorners(plane) ? scene.corners : scene);
    const [exits, marks] = [readExits(scene, symbols, !joinsCorners(plane), shading), scene.plane(plane)];
    // If no point names two directions, each names where the line goes next. Otherwise both ends must agree.
    const isDirected = exits.every((found) => (found & (found - 1)) === 0);
    const arrivals = new Map<number, number>();
    exits.forEach((found, point) => {
      for (let direction = Direction.up as number; direction <= Direction.right; direction++) {
        if (!(found & (1 << (direction - 1)))) continue;
        const next = neighbourOf(symbols, point, direction);
        const fault = (cause: string): Error =>
          symbols.error(point, `the line going ${Object.keys(Direction)[direction]} ${cause}`);
        if (next < 0) {
          if (!plane.frame) throw fault("leaves the board");
        } else if (isDirected) {
          if (exits[next] === PICTURE && !endsAtClues && !scene.unfinished)
            throw fault("comes to a clue that hides where it goes on");
        } else if (exits[next] >= NUMBER) {
          arrivals.set(next, (arrivals.get(next) ?? 0) + 1);
        } else if (!(exits[next] & (1 << (opposite(direction) - 1))) && !(scene.unfinished && exits[next] === 0)) {
          throw fault("is not met from the other side");
        }
        marks.set(edgeOfStep(scene, plane, point, next, direction), Mark.drawn);
      }
    });
    if (arrivals.size > 0 && !scene.unfinished) refuseHiddenLines(symbols, exits, arrivals, endsAtClues ? 1 : 2);
  };
  return writable(read, plane);
}
