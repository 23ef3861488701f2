// Grids of region ids.
import { Mark } from "../board/board.js";
import { quote } from "../board/errors.js";
import { firstVerticalEdge } from "../board/geometry.js";
import type { Scene } from "../engine/scene.js";
import type { Values } from "../engine/values.js";
import type { Symbols } from "./answer-grid.js";

/** An id without the punctuation that printing or pasting may have stuck to it. */
const BARE_ID = /[^[\](){}<>"'`‘’“”|;:.*/\\\s\p{Cc}\p{Cf}](?:[^]*[^[\](){}<>"'`‘’“”|;:.*/\\\s\p{Cc}\p{Cf}])?/u;
/** Ids that are given one by one may have any punctuation, but what cannot be seen is still a slip. */
const VISIBLE_ID = /[^\s\p{Cc}\p{Cf}](?:[^]*[^\s\p{Cc}\p{Cf}])?/u;

/** Any text is an id, so what a row of text holds besides its ids would silently make more regions. */
function refuseDecoratedIds(symbols: Symbols): void {
  const { list, cols, isText } = symbols;
  let isRuled = isText && cols > 2;
  for (let cell = 0; isRuled && cell < list.length; cell += cols)
    isRuled = list[cell] === "|" && list[cell + cols - 1] === "|";
  if (isRuled) throw symbols.error(0, 'the rows are ruled with "|"; give only the ids');
  if (!Array.prototype.some.call(list, (id) => typeof id === "string" && /\W/.test(id))) return;

  const spellings = new Map<string, string>();
  for (let cell = 0; cell < list.length; cell++) {
    const id = String(list[cell]);
    const bare = (isText ? BARE_ID : VISIBLE_ID).exec(id)?.[0] ?? id;
    const other = spellings.get(bare) ?? id;
    if (other !== id)
      throw symbols.error(
        cell,
        `the ids ${quote(other)} and ${quote(id)} differ only in ${isText ? "punctuation" : "spacing"}`,
      );
    spellings.set(bare, id);
  }
}

export const isOpenId = (symbol: unknown): boolean => symbol === "." || symbol === "" || symbol === null;

/** Draws a wall between neighbours with different ids, and sets the other edges to `joined`. Cells of `holes` may have any. */
export function readRegions(
  scene: Scene,
  walls: Values,
  symbols: Symbols,
  joined: number,
  holes?: Pick<Values, "at">,
): void {
  refuseDecoratedIds(symbols);
  const { list, cols } = symbols;
  const above = new Array<string | undefined>(cols).fill(undefined);
  for (let cell = 0, left = firstVerticalEdge(scene); cell < list.length; left++) {
    for (let col = 0; col < cols; col++, cell++, left++) {
      const symbol = list[cell];
      const isOpen = isOpenId(symbol);
      if (holes?.at(cell) || (isOpen && scene.unfinished)) {
        above[col] = undefined;
        continue;
      }
      if (isOpen || !(typeof symbol === "string" || Number.isInteger(symbol)))
        throw symbols.unknown(cell, "a region's id");
      const id = `${symbol as string | number}`;
      if (above[col] !== undefined) walls.set(cell, above[col] === id ? joined : Mark.drawn);
      if (col > 0 && above[col - 1] !== undefined) walls.set(left, above[col - 1] === id ? joined : Mark.drawn);
      above[col] = id;
    }
  }
}
