// Solvers that print the whole board repeat its clues, and a clue may look like a mark.
import { Clue, isWide, type Plane } from "../board/board.js";
import { quote } from "../board/errors.js";
import type { Scene } from "../engine/scene.js";
import { spellerOf, type Spelling } from "../text/glyphs.js";
import { isBlackSquare, isBlank, type Symbols } from "./answer-grid.js";

const cluePlanesOf = ({ genre }: Scene): Plane[] =>
  genre.planes.filter(({ role, on }) => role === "clue" && on === "cells");

/** For each cell, whether a symbol repeats its number or letter; undefined if it has none. */
export function echoTest(scene: Scene): (cell: number, symbol: unknown) => boolean | undefined {
  const planes = cluePlanesOf(scene).filter(isWide);
  const values = planes.map((plane) => scene.plane(plane));
  return (cell, symbol) => {
    for (let i = 0; i < planes.length; i++) {
      const clue = values[i].at(cell);
      const { labels } = planes[i];
      if (clue === Clue.unknown) return symbol === "?" || symbol === "-";
      if (clue >= 0) return labels ? symbol === labels[clue] : symbol === clue || symbol === String(clue);
    }
    return undefined;
  };
}

const SYNONYMS: Readonly<Record<string, string>> = {
  "^": "↑",
  v: "↓",
  "<": "←",
  ">": "→",
  "#": "■",
  "⚪": "○",
  "◯": "○",
  "⚫": "●",
};

/** Its numbers and signs, in any order. */
const signsOf = (text: string): string =>
  (text.match(/\d+|[^\s,/\p{VS}]/gu) ?? [])
    .map((sign) => (isBlackSquare(sign) ? "■" : (SYNONYMS[sign] ?? sign)))
    .sort()
    .join();

/** A plane that cannot be drawn has no picture to repeat. */
function spellerOrNone(plane: Plane): ReturnType<typeof spellerOf> | undefined {
  try {
    return spellerOf(plane);
  } catch {
    return undefined;
  }
}

/** For each cell, whether a symbol shows its clue, or a part of that, as the board does in text. */
export function pictureTest(scene: Scene): (cell: number, symbol: unknown) => boolean {
  type Reader = (cell: number) => Spelling;
  let readers: Reader[] | undefined;
  const readerFor = (plane: Plane): Reader[] => {
    const spell = spellerOrNone(plane);
    return spell ? [(cell) => spell(scene.plane(plane).at(cell))] : [];
  };
  return (cell, symbol) => {
    if (typeof symbol !== "string" || symbol.length > 40) return false;
    const shown = (readers ??= cluePlanesOf(scene).flatMap(readerFor))
      .map((read) => read(cell))
      .filter(({ text }) => text);
    const texts = shown.map(({ text }) => text);
    const all = [texts.join(" "), ...texts, ...(shown.some(({ isBlack }) => isBlack) ? ["■"] : [])];
    return texts.length > 0 && all.map(signsOf).includes(signsOf(symbol));
  };
}

/** For each cell, the value of a small plane that a symbol shows as the board does in text: alone, or after the cell's clue. */
export function picturedValue(scene: Scene, plane: Plane): (cell: number, symbol: unknown) => number | undefined {
  const [isPictured, echoes] = [pictureTest(scene), echoTest(scene)];
  return (cell, symbol) => {
    if (typeof symbol !== "string") return undefined;
    const spell = spellerOrNone(plane);
    return Array.from({ length: spell ? plane.max : 0 }, (_, i) => i + 1).find((value) => {
      const { text } = spell!(value);
      const clue = symbol.slice(0, -text.length).replace(/=$/, "");
      return text && symbol.endsWith(text) && (!clue || echoes(cell, clue) || isPictured(cell, clue));
    });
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
    hasDot ||= symbol === "." || symbol === "#";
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
