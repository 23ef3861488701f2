// Arrows and question marks in one plane, which files and URLs spell as small numbers.
import * as p from "../../vocabulary.js";

/** In place of a `Direction`. */
export const UNKNOWN = 5;

export const circledArrows = /* @__PURE__ */ (() => {
  const disc: p.Glyph = { shape: "circle", tone: "paper", size: 0.74, char: "" };
  const arrows = [6, 2, 4, 0].map((turn): p.Glyph => ({ shape: "arrow", turn, size: 0.5 }));
  const signs: p.Glyph[] = [...arrows, { shape: "text", text: "?", size: 0.5 }];
  const glyphs = Object.fromEntries(signs.map((sign, i) => [i + 1, [disc, sign]]));
  return p.arrowsOrUnknown(p.plane({ ...p.arrows, max: UNKNOWN, look: { glyphs } }));
})();
