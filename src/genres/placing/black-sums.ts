// The layout of the genres whose black cells may give the sum of the player's numbers near them.
import * as p from "../../vocabulary.js";
import { withBlankZeros } from "./blank-zeros.js";

const BLOCK: p.Glyph = { shape: "fill", tone: "ink" };

/** In a URL, the characters for the sums from 0 on. */
const SUMS = "0123456789abcdefghijABCDEFGHIJKLMNOPQRSTUVWXYZ";
/** And for the runs of white cells, from one on. */
const RUNS = ".klmnopqrstuvwxyz";
/** The same from `Clue.empty` on: a bare block, a question mark, a white cell and the sums. */
const CELLS = `+_.${SUMS}`;

function urlOf(plane: p.Plane): p.UrlSection {
  return {
    planes: [plane],
    read(input) {
      const values = input.scene.plane(plane);
      for (let cell = 0; cell < values.length;) {
        const char = input.take("before the last cell");
        const run = RUNS.indexOf(char) + 1;
        if (!run && !CELLS.includes(char)) throw input.unexpected();
        if (!run) values.set(cell, CELLS.indexOf(char) + p.Clue.empty);
        cell += run || 1;
      }
    },
    write(scene) {
      const chars = Array.from(scene.plane(plane).copy(), (value) => CELLS.charAt(value - p.Clue.empty));
      const tooLarge = chars.indexOf("");
      if (tooLarge >= 0)
        throw p.errorAt("cannot-write", scene, "cells", tooLarge, "a URL has no place for a sum above 45");
      return chars.join("").replace(/\.{1,17}/g, (run) => RUNS[run.length - 1]);
    },
  };
}

/** The black cells, as the plane of numbers: `Clue.empty` is one without a sum. `glyphs` show a sum. */
export function sumCells(
  glyphs: readonly p.Glyph[] = [{ shape: "text" }],
): p.PlaneLayer<p.Code> & { url: p.UrlSection } {
  const look = { glyphs: { "*": [BLOCK, ...glyphs], [p.Clue.empty]: [BLOCK] } };
  const plane = p.numberPlane("block numbers", { min: p.Clue.empty, look });
  const file = p.choice(".", p.decimal(plane), p.table(plane, { b: p.Clue.empty, "?": p.Clue.unknown }));
  return { ...plane, file, url: urlOf(plane) };
}

/** The player's grid of a file, which has "0" for a blank white cell, and "." for a black one. A `cross` is an entry or else a note. */
export function whiteCellGrid(entries: p.Plane, cross: p.Code = p.table(p.pencil, "-", 2)): p.FileSection {
  const code = p.choice(".", "0", p.decimal(entries), p.table(entries, "00"), cross, p.table(p.pencil, "+", 1));
  const grid = p.tokens(code, { suffix: p.CANDIDATES });
  return withBlankZeros(grid, (scene, cell) => scene.plane(p.numbers).at(cell) === p.Clue.none);
}

/** A digit for each white cell. */
export const whiteDigits = /* @__PURE__ */ ((): p.PlaneLayer<p.FileSection> => {
  const entries = p.entries(p.numbers, undefined, p.numbers);
  return { ...entries, file: whiteCellGrid(entries) };
})();

/** Its gestures. A space clears the whole cell, also from the corner of a candidate, and a digit that a drag hid in a block. */
export function writesDigits({ onRelease = false } = {}): p.Gestures {
  const typing = p.writesNumbers({ clues: p.numbers, highest: () => 9, onRelease });
  return {
    ...typing,
    key(hand, key) {
      if (key !== " ") return typing.key!(hand, key);
      const { x, y, slot } = hand.cursor;
      hand.hidden.delete(hand.cellAt(x, y));
      hand.cursor.slot = -1;
      typing.key!(hand, key);
      hand.cursor.slot = slot;
    },
  };
}
