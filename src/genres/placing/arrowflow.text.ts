import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Arrow Flow", ja: "アローフロー" },
  description: {
    en: "Put an arrow in every empty white cell, with no two alike side by side. From any arrow, the arrows lead step by step to a number, which counts all that lead to it.",
    ja: "空いている白マスすべてに矢印を入れます。同じ向きの矢印は辺を接しません。どの矢印からも、1マスずつたどると数字に着きます。数字はそこへ着く矢印の数です。",
  },
  shared: [m.nmAdjacent, m.xClueChanged, m.stopHalfway],
  messages: {
    nmAdjacent: ["Two arrows that share a side point the same way.", "辺を接する2つの矢印が同じ向きです。"],
    arCountGt: ["More arrows lead to a number than it says.", "数字に着く矢印が多すぎます。"],
    arCountLt: ["Fewer arrows lead to a number than it says.", "数字に着く矢印が足りません。"],
    xClueChanged: ["An arrow stands on a number or a black cell.", "数字や黒マスの上に矢印があります。"],
  },
};
