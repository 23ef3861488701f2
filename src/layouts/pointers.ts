import { Clue } from "../board/board.js";
import type { Glyph } from "../board/look.js";
import { numberPlane } from "../board/planes.js";
import { numbersIn, type NumberLayer } from "./clues.js";

const ARROWS: readonly Glyph[] = [
  { shape: "arrow", size: 0.44, turn: 6, at: [0, -0.21] },
  { shape: "arrow", size: 0.44, turn: 2, at: [0, 0.21] },
  { shape: "arrow", size: 0.44, turn: 4, at: [-0.21, 0] },
  { shape: "arrow", size: 0.44, turn: 0, at: [0.21, 0] },
];

/** Clues of several arrows. A value adds up 1, 2, 4 and 8 for up, down, left and right. */
export const pointers = /* @__PURE__ */ ((): NumberLayer => {
  const glyphs: Record<string, Glyph[]> = { [Clue.unknown]: [{ shape: "text", text: "?" }] };
  [..."·↑↓↕←┘┐┤→└┌├↔┴┬┼"].forEach((char, bits) => {
    const drawn = ARROWS.filter((_, way) => (bits >> way) & 1);
    glyphs[bits] = bits
      ? drawn.map((glyph, i) => ({ ...glyph, char: i ? "" : char }))
      : [{ shape: "circle", size: 0.12, char }];
  });
  return numbersIn(numberPlane("symbols", { name: "pointers", max: 15, look: { glyphs } }));
})();
