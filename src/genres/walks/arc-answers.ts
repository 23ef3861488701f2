// An answer need not give its arcs, because the lines leave no choice. A path does give them, by its order.
import * as p from "../../vocabulary.js";
import { FALLING, LOOSE, RISING, arcTokens, arcs, arcsBetween, fittingBends } from "./arcs.js";
import { coloured as fire } from "./terrain.js";

type Path = readonly (readonly [row: number, col: number])[];

/** The only arcs that the rules allow. On an unfinished board a single turn gets none, as it may yet be doubled. */
function fillArcs(scene: p.Scene): void {
  const [values, steps] = [scene.plane(arcs), p.steps(scene)];
  fittingBends(scene).forEach((cells, i) => cells.toArray().forEach((cell) => values.set(cell, RISING + i)));
  if (scene.unfinished) return;
  for (const cell of steps.withExits(p.Exits.turn).and(fire(scene)).toArray()) {
    const [one, other] = p.DIRECTIONS.filter((direction) => steps.has(cell, direction));
    values.set(cell, arcsBetween(one, other));
  }
}

function followPath(scene: p.Scene, path: Path): void {
  const towards = ([row, col]: Path[0], [toRow, toCol]: Path[0]): number => {
    if (toRow !== row) return toRow < row ? p.Direction.up : p.Direction.down;
    return toCol < col ? p.Direction.left : p.Direction.right;
  };
  for (let i = 1; i < path.length - 1; i++) {
    const cell = path[i][0] * scene.cols + path[i][1];
    if (!fire(scene).has(cell)) continue;
    const [back, forth] = [towards(path[i], path[i - 1]), towards(path[i], path[i + 1])];
    scene.plane(arcs).set(cell, back === p.opposite(forth) ? 0 : arcsBetween(back, forth));
  }
}

function withImpliedArcs(reader: p.AnswerReader): p.AnswerReader {
  const read: p.AnswerReader = (scene, grid, name) => {
    const paths: Path[] = [];
    reader(scene, grid, name, (path) => paths.push(path));
    if (scene.answerParts.includes(arcs.name)) return;
    fillArcs(scene);
    for (const path of paths) followPath(scene, path);
    scene.forget();
  };
  return Object.assign(read, reader);
}

/** The parts for lines, and `arcs`. */
export function arcAnswers(): p.AnswerForms {
  const symbols = { "╱": RISING, "╲": FALLING, "/": RISING, "\\": FALLING, o: LOOSE };
  const parts = Object.entries(p.lines.answer!).map(
    // A horizontal grid is only half of the lines; the vertical one is read after it.
    ([part, reader]) => [part, part === "horizontal" ? reader : withImpliedArcs(reader)] as const,
  );
  return { ...Object.fromEntries(parts), ...p.symbols(arcs, arcTokens, symbols).answer };
}
