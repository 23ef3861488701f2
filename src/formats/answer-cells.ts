// Answers that put something in cells.
import { Clue, Direction, Mark, type Plane } from "../board/board.js";
import { edgeOf, neighbourOf } from "../board/geometry.js";
import { borders, shading } from "../board/planes.js";
import type { Scene } from "../engine/scene.js";
import type { Values } from "../engine/values.js";
import { isBlank, numberIn, symbolsOf } from "./answer-grid.js";
import type { AnswerForms, AnswerReader } from "./answer.js";

/** Whether a symbol only repeats the clue in its cell, as solvers that print the whole board do. */
export function echoesClue(scene: Scene, cell: number, symbol: unknown): boolean {
  const plane = scene.planes.find(({ role, min }) => role === "clue" && min < 0);
  const clue = plane ? scene.plane(plane).at(cell) : Clue.none;
  if (clue === Clue.unknown) return symbol === "?" || symbol === "-";
  return clue >= 0 && (plane?.labels ? symbol === plane.labels[clue] : symbol === clue || symbol === String(clue));
}

/** A part, named as the plane is, of "#", "." and "+": shading or lights. */
export function answerMarks(plane: Plane = shading): AnswerForms {
  const read: AnswerReader = (scene, grid, name) => {
    const marks = scene.plane(plane);
    const symbols = symbolsOf(grid, scene, name);
    const { list } = symbols;
    const isOne = (symbol: unknown): boolean => symbol === 1 || symbol === "1" || symbol === true;
    // Only in a grid of ones and zeros is a 1 on a clue of 1 a mark, and beside "#" no 1 is.
    const isBinary = Array.prototype.every.call(list, (symbol) => isOne(symbol) || (symbol !== "." && isBlank(symbol)));
    const usesHash = Array.prototype.includes.call(list, "#");
    for (let cell = 0; cell < list.length; cell++) {
      const symbol = list[cell];
      if (symbol === "#" || symbol === "+") marks.set(cell, symbol === "#" ? Mark.drawn : Mark.ruledOut);
      else if (isBlank(symbol) || (!isBinary && echoesClue(scene, cell, symbol))) continue;
      else if (isOne(symbol) && !usesHash) marks.set(cell, Mark.drawn);
      else throw symbols.unknown(cell, '"#", "." and "+", or 1 and 0');
    }
  };
  return { [plane.name]: read };
}

/** A part, named as the plane is, whose symbols stand for the values in a table. A number counts as its digits. */
export function answerSymbols(plane: Plane, table: Readonly<Record<string, number>>): AnswerForms {
  const read: AnswerReader = (scene, grid, name) => {
    const values = scene.plane(plane);
    const symbols = symbolsOf(grid, scene, name);
    for (let cell = 0; cell < values.length; cell++) {
      const symbol = symbols.list[cell];
      const key = typeof symbol === "string" || typeof symbol === "number" ? symbol : "";
      if (Object.hasOwn(table, key)) values.set(cell, table[key]);
      else if (!isBlank(symbol)) throw symbols.unknown(cell, `"." or one of ${Object.keys(table).join(" ")}`);
    }
  };
  return { [plane.name]: read };
}

/** A question mark joins any neighbour, so the walls that a number written on it implies must be drawn. */
function wallOffQuestionMarks(scene: Scene, given: Values, entries: Values): void {
  for (const cell of given.between(Clue.unknown, Clue.unknown).and(entries.filled()).toArray()) {
    for (let direction = Direction.up as number; direction <= Direction.right; direction++) {
      const other = neighbourOf(scene, cell, direction);
      const value = other < 0 ? Clue.none : given.at(other) >= 0 ? given.at(other) : entries.at(other);
      if (value >= 0 && value !== entries.at(cell))
        scene.plane(borders).set(edgeOf(scene, cell, direction), Mark.drawn);
    }
  }
}

/**
 * A part, named as the plane of clues is, of the numbers or letters that go in `plane`. One that
 * differs from its cell's clue is kept beside it, for a rule to find.
 */
export function answerEntries(plane: Plane, cluePlane: Plane, { implyWalls = false } = {}): AnswerForms {
  const { labels, max } = plane;
  const read: AnswerReader = (scene, grid, name) => {
    const entries = scene.plane(plane);
    const given = scene.plane(cluePlane);
    const symbols = symbolsOf(grid, scene, name);
    for (let cell = 0; cell < entries.length; cell++) {
      const symbol = symbols.list[cell];
      if (isBlank(symbol) || (given.at(cell) === Clue.unknown && echoesClue(scene, cell, symbol))) continue;
      const value = labels ? [...labels].indexOf(symbol as string) : numberIn(symbol);
      if (!(value >= 0 && value <= max)) throw symbols.unknown(cell, `${labels ?? `a number up to ${max}`} or "."`);
      if (value !== given.at(cell)) entries.set(cell, value);
    }
    if (implyWalls) wallOffQuestionMarks(scene, given, entries);
  };
  return { [cluePlane.name]: read };
}
