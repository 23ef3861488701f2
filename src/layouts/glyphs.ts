// Glyphs that the looks of several genres have.
import type { Glyph, Look } from "../board/look.js";

/** The player's mark for a cell that stays empty. */
export const EMPTY_DOT: Glyph = { shape: "circle", size: 0.16, char: "+" };

/** For a plane of bits, from the lowest on: each value shows the glyphs of the bits that it has. */
export function bitsLook(bits: readonly (Glyph | Glyph[])[]): Look {
  const glyphs: Record<number, Glyph[]> = {};
  for (let value = 1; value < 1 << bits.length; value++) glyphs[value] = bits.filter((_, i) => (value >> i) & 1).flat();
  return { glyphs };
}
