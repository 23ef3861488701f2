// Solvers that print the whole board repeat its clues, and a clue may look like a mark.
import { Clue, isWide } from "../board/board.js";
import { quote } from "../board/errors.js";
import type { Scene } from "../engine/scene.js";
import { isBlank, type Symbols } from "./answer-grid.js";

/** For each cell, whether a symbol repeats its clue; undefined if it has none. */
export function echoTest(scene: Scene): (cell: number, symbol: unknown) => boolean | undefined {
  const plane = scene.genre.planes.find((one) => one.role === "clue" && one.on === "cells" && isWide(one));
  const clues = plane && scene.plane(plane);
  return (cell, symbol) => {
    const clue = clues?.at(cell) ?? Clue.none;
    if (clue === Clue.unknown) return symbol === "?" || symbol === "-";
    if (clue < 0) return undefined;
    return plane?.labels ? symbol === plane.labels[clue] : symbol === clue || symbol === String(clue);
  };
}

const notationOf = (symbol: unknown): number =>
  typeof symbol !== "string" || /^\d/.test(symbol) ? 1 : /^[a-z]/i.test(symbol) ? 2 : 4;

/**
 * Decides from the rest of a grid whether its symbols that could be either, such as a 1 on a clue
 * of 1, are echoes or marks. If the grid does not show it, `otherwise` does, or it is refused.
 */
export function doubtsAreEchoes(
  scene: Scene,
  symbols: Symbols,
  isMark: (symbol: unknown) => boolean,
  otherwise?: boolean,
): boolean {
  const echoes = echoTest(scene);
  const { list } = symbols;
  let [doubtful, doubtNotations, markNotations] = [-1, 0, 0];
  let [hasEcho, hasBareClue, hasDot] = [false, false, false];
  for (let cell = list.length - 1; cell >= 0; cell--) {
    const symbol = list[cell];
    const isEcho = echoes(cell, symbol);
    hasBareClue ||= isEcho === false;
    hasDot ||= symbol === ".";
    if (isBlank(symbol)) continue;
    if (!isMark(symbol)) hasEcho ||= isEcho === true;
    else if (isEcho) [doubtful, doubtNotations] = [cell, doubtNotations | notationOf(symbol)];
    else if (symbol !== "+") markNotations |= notationOf(symbol);
  }
  if (doubtful < 0) return true;
  if (!(markNotations & doubtNotations) && (markNotations || hasEcho)) return true;
  if (!hasEcho && (hasBareClue || (!hasDot && doubtNotations === 1))) return false;
  if (otherwise !== undefined) return otherwise;
  const cause = `${quote(list[doubtful])} may repeat its cell's clue or be a mark`;
  throw symbols.error(doubtful, `${cause}; leave the clues out, or write marks in symbols that no clue has`);
}
