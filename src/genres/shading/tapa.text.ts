import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Tapa", ja: "タパ" },
  description: {
    en: "Shade a connected wall that fills no 2×2 square. A clue stays unshaded, and lists in any order the lengths of the shaded runs among its eight neighbours. A question mark is any length.",
    ja: "2×2を埋めない、ひとつながりの黒マスを作ります。ヒントのマスは塗らず、周りの8マスで続く黒マスの長さを順不同で示します。「?」はどの長さでもかまいません。",
  },
  shared: [m.brNoShade, m.cs2x2, m.csDivide, m.xClueShaded],
  messages: {
    ceTapaNe: ["A clue differs from the shaded runs around it.", "ヒントが周りの黒マスの並びと合いません。"],
  },
};
