import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Norinori", ja: "のりのり" },
  description: {
    en: "Shade two cells in every room. Each shaded cell shares a side with exactly one other, in its own room or not.",
    ja: "どの部屋も2マスずつ塗ります。どの黒マスも、部屋に関係なく、ちょうど1つの黒マスと辺で接します。",
  },
  shared: [m.csGt2, m.csLt2, m.bkNoShade, m.bkShadeGt2, m.bkShadeLt2],
};
