// Answers of lines that may be double.
import { Direction, Mark, type Plane } from "../board/board.js";
import { SIDES, edgeOf, neighbourOf } from "../board/geometry.js";
import { echoTest } from "./answer-echoes.js";
import { edgeGrids } from "./answer-edges.js";
import { answerGrid, isBlank, looksBlank, plainLine } from "./answer-grid.js";
import { answerPaths } from "./answer-points.js";
import { writable, type AnswerForms, type AnswerReader } from "./answer.js";

/** What the characters of a picture stand for, in letters. */
const PICTURE: Readonly<Record<string, string>> = /* @__PURE__ */ Object.fromEntries(
  Object.entries({ lr: "-─", llrr: "=═", ud: "|│", uudd: "H║‖" }).flatMap(([letters, chars]) =>
    [...chars].map((char) => [char, letters]),
  ),
);

/** For each of `SIDES`, how many lines leave a cell; undefined for an unknown symbol. */
function weightsOf(symbol: unknown): number[] | undefined {
  if (typeof symbol !== "string") return undefined;
  const letters = Object.hasOwn(PICTURE, symbol) ? PICTURE[symbol] : symbol.toLowerCase();
  if (!/^[udlrnswe]{1,8}$/.test(letters)) return undefined;
  const weights = [0, 0, 0, 0];
  for (const letter of letters) weights["udlrnswe".indexOf(letter) % 4]++;
  return Math.max(...weights) > 2 ? undefined : weights;
}

/** The parts `directions`, where either side of an edge may name its lines and a letter twice is two, and the edge grids. */
export function answerBridges(plane: Plane): AnswerForms {
  const directions: AnswerReader = (scene, grid, name) => {
    const symbols = answerGrid(scene, grid, name, "|- ");
    const [lines, echoes] = [scene.plane(plane), echoTest(scene)];
    for (let cell = 0; cell < symbols.list.length; cell++) {
      const symbol = symbols.list[cell];
      if (isBlank(symbol) || echoes(cell, symbol)) continue;
      const weights = weightsOf(plainLine(symbol));
      if (!weights && looksBlank(symbol)) continue;
      if (!weights) throw symbols.unknown(cell, `one of - = | H, letters of "UDLR", the cell's number or "."`);
      SIDES.forEach((side, i) => {
        if (weights[i] === 0) return;
        const [edge, mark] = [edgeOf(scene, cell, Direction[side]), weights[i] === 2 ? Mark.double : Mark.drawn];
        if (neighbourOf(scene, cell, Direction[side]) < 0)
          throw symbols.error(cell, `the line going ${side} leaves the board`);
        if ((lines.at(edge) || mark) !== mark)
          throw symbols.error(cell, `the line going ${side} is both single and double`);
        lines.set(edge, mark);
      });
    }
  };
  return { directions: writable(directions, plane), ...edgeGrids(plane), ...answerPaths(plane) };
}
