// Answers that put something in cells.
import { Clue, Direction, Mark, type Plane } from "../board/board.js";
import { edgeOf, neighbourOf } from "../board/geometry.js";
import type { Scene } from "../engine/scene.js";
import type { Values } from "../engine/values.js";
import { isBlank, numberIn, type Symbols } from "./answer-grid.js";

/** Whether a symbol only repeats the clue in its cell, as solvers that print the whole board do. */
export function echoesClue(scene: Scene, cell: number, symbol: unknown): boolean {
  const plane = scene.planes.find(({ role, min }) => role === "clue" && min < 0);
  const clue = plane ? scene.plane(plane).at(cell) : Clue.none;
  if (clue === Clue.unknown) return symbol === "?" || symbol === "-";
  return clue >= 0 && (plane?.labels ? symbol === plane.labels[clue] : symbol === String(clue));
}

/** Shading or lights. */
export function readMarks(scene: Scene, marks: Values, symbols: Symbols): void {
  const { list } = symbols;
  // Beside "#", a "1" can only be a clue.
  const usesHash = Array.prototype.includes.call(list, "#");
  for (let cell = 0; cell < list.length; cell++) {
    const symbol = list[cell];
    if (symbol === "#" || symbol === 1 || symbol === true || (symbol === "1" && !usesHash)) marks.set(cell, Mark.drawn);
    else if (symbol === "+") marks.set(cell, Mark.ruledOut);
    else if (!isBlank(symbol) && !echoesClue(scene, cell, symbol))
      throw symbols.unknown(cell, '"#", "." and "+", or 1 and 0');
  }
}

export function readTriangles(triangles: Values, symbols: Symbols): void {
  for (let cell = 0; cell < symbols.list.length; cell++) {
    const symbol = symbols.list[cell];
    const value = typeof symbol === "string" && /^[+◣◢◥◤]$/.test(symbol) ? " +◣◢◥◤".indexOf(symbol) : numberIn(symbol);
    if (symbol === "+" || (value >= 2 && value <= 5)) triangles.set(cell, value);
    else if (!isBlank(symbol)) throw symbols.unknown(cell, '2, 3, 4 or 5 (◣, ◢, ◥, ◤), "." or "+"');
  }
}

/** Numbers or letters. One that differs from its cell's clue is kept beside it, for a rule to find. */
export function readEntries(scene: Scene, plane: Plane, borders: Values | undefined, symbols: Symbols): void {
  const entries = scene.plane(plane);
  const given = scene.plane(scene.planes.find(({ role, holds }) => role === "clue" && holds === plane.holds) ?? plane);
  for (let cell = 0; cell < entries.length; cell++) {
    const symbol = symbols.list[cell];
    if (isBlank(symbol) || echoesClue(scene, cell, symbol)) continue;
    const value = plane.labels ? [...plane.labels].indexOf(symbol as string) : numberIn(symbol);
    if (!(value >= 0 && value <= plane.max))
      throw symbols.unknown(cell, `${plane.labels ?? `a number up to ${plane.max}`} or "."`);
    if (value !== given.at(cell)) entries.set(cell, value);
  }
  if (!borders) return;
  // A question mark joins any neighbour, so the walls that its number implies must be drawn.
  for (const cell of given.between(Clue.unknown, Clue.unknown).toArray()) {
    for (let direction = Direction.up as number; direction <= Direction.right && entries.at(cell) >= 0; direction++) {
      const other = neighbourOf(scene, cell, direction);
      const value = other < 0 ? Clue.none : given.at(other) >= 0 ? given.at(other) : entries.at(other);
      if (value >= 0 && value !== entries.at(cell)) borders.set(edgeOf(scene, cell, direction), Mark.drawn);
    }
  }
}
