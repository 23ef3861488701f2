// Answers for lines along the edges, each of which belongs to the cell on one side of its edge.
import { Mark, type Plane, type Size } from "../board/board.js";
import { edgeOf, firstVerticalEdge } from "../board/geometry.js";
import { answerGrid, gridOf, isBlackSquare, isBlank, looksBlank } from "./answer-grid.js";
import { writable, type AnswerForms, type AnswerReader } from "./answer.js";

const [BEFORE, AFTER] = [1, 3];

/** A grid of the edges that run one way, with a letter for the way in which each line bends. */
function edgeGrid(plane: Plane, isVertical: boolean): AnswerReader {
  const chars = isVertical ? ".LxR" : ".UxD";
  const sizeOf = ({ cols, rows }: Size): Size => ({ cols: cols + +isVertical, rows: rows + +!isVertical });
  const firstOf = (size: Size): number => (isVertical ? firstVerticalEdge(size) : 0);
  const read: AnswerReader = (scene, grid, name) => {
    const symbols = answerGrid(scene, grid, name, undefined, sizeOf(scene));
    for (let i = 0; i < symbols.list.length; i++) {
      const symbol = symbols.list[i];
      if (isBlank(symbol) || looksBlank(symbol)) continue;
      const value = [...chars].findIndex((char) => char === symbol || char.toLowerCase() === symbol);
      if (value < 0) throw symbols.unknown(i, `"${chars[BEFORE]}", "${chars[AFTER]}", "." or "x"`);
      scene.plane(plane).set(firstOf(scene) + i, value);
    }
  };
  return writable(read, plane, (scene) =>
    gridOf(sizeOf(scene), (i) => chars[scene.plane(plane).at(firstOf(scene) + i)]),
  );
}

/** For each cell, the side whose line belongs to it. */
function sidesOfCells(plane: Plane): AnswerReader {
  const read: AnswerReader = (scene, grid, name) => {
    const [symbols, marks] = [answerGrid(scene, grid, name), scene.plane(plane)];
    for (let cell = 0; cell < symbols.list.length; cell++) {
      const symbol = symbols.list[cell];
      if (symbol === "#" || isBlackSquare(symbol) || isBlank(symbol) || looksBlank(symbol)) continue;
      const direction = 1 + [..."UDLR"].findIndex((char) => char === symbol || char.toLowerCase() === symbol);
      if (!direction) throw symbols.unknown(cell, '"U", "D", "L", "R", "." or "#"');
      const edge = edgeOf(scene, cell, direction);
      if (marks.at(edge) !== Mark.open) throw symbols.error(cell, "the cell beyond this side has a line on it too");
      marks.set(edge, direction & 1 ? AFTER : BEFORE);
    }
  };
  return writable(read, plane);
}

/**
 * The parts `sides`, `horizontal` and `vertical`, for a plane on edges in which 1 is a line of the cell above or to the
 * left, 3 one of the other cell, and 2 rules the edge out.
 */
export function answerSides(plane: Plane): AnswerForms {
  return { sides: sidesOfCells(plane), horizontal: edgeGrid(plane, false), vertical: edgeGrid(plane, true) };
}
