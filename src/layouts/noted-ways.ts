import type { Plane } from "../board/board.js";
import type { Glyph } from "../board/look.js";
import { plane } from "../board/planes.js";
import { bitsLook } from "./glyphs.js";

const arrow = (turn: number, x: number, y: number): Glyph => ({
  shape: "arrow",
  turn,
  size: 0.2,
  weight: 0.03,
  at: [x, y],
});

/** Pencilled directions in a cell: a sum of 1, 2, 4 and 8 for up, down, left and right. */
export const notedWays = /* @__PURE__ */ ((): Plane => {
  const arrows = [arrow(6, 0, -0.37), arrow(2, 0, 0.37), arrow(4, -0.37, 0), arrow(0, 0.37, 0)];
  return plane({ name: "notedWays", role: "note", max: 15, look: bitsLook(arrows) });
})();
