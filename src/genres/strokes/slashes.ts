// Diagonals in cells.
import * as p from "../../vocabulary.js";

const slash = (turn: number): p.Glyph[] => [{ shape: "stroke", turn, size: Math.SQRT2 }];

/** The one that falls to the right, and the one that rises. */
export const SLASH_GLYPHS = /* @__PURE__ */ (() => [slash(1), slash(3)] as const)();

/** Their symbols in an answer, for a plane that has these values for them. */
export function slashSymbols(falling: number, rising: number): Record<string, number> {
  return { 1: falling, 2: rising, "╲": falling, "╱": rising, "\\": falling, "/": rising };
}

/** A diagonal in every cell: 1 falls to the right, and 2 rises. */
export function slashesEverywhere(): p.PlaneLayer<p.Code> {
  const [falling, rising] = SLASH_GLYPHS;
  const plane = p.plane({ name: "slashes", role: "answer", max: 2, look: { glyphs: { 1: falling, 2: rising } } });
  return p.symbols(plane, p.table(plane, ". 1 2"), slashSymbols(1, 2));
}
