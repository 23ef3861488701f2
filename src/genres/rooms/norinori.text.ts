import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Norinori", ja: "のりのり" },
  description: {
    en: "Shade two cells in every room. Each shaded cell shares a side with exactly one other, in its own room or not.",
    ja: "どの部屋も2マスずつ塗ります。どの黒マスも、部屋に関係なく、ちょうど1つの黒マスと辺で接します。",
  },
  shared: [m.csGt2, m.csLt2, m.bkNoShade],
  messages: {
    bkShadeGt2: ["A room has more than two shaded cells.", "部屋の黒マスが2つより多いです。"],
    bkShadeLt2: ["A room lacks its second shaded cell.", "部屋の黒マスが1つしかありません。"],
  },
};
