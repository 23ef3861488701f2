import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Nibun-nogo", ja: "ニブンノゴ" },
  description: {
    en: "Mark every cell as shaded or as unshaded. No area of one colour has more than five cells. A number counts the shaded cells that meet at its corner.",
    ja: "すべてのマスを黒マスか白マスに決めます。同じ色のかたまりはどれも5マス以下です。数字は、その点を囲むマスのうち黒マスの数です。",
  },
  shared: [m.ceEmpty, m.crShadeGt, m.crShadeLt, m.bkSizeGt5],
  messages: {
    bkSizeGt5: ["An area of one colour has more than five cells.", "同じ色のかたまりが5マスより大きいです。"],
    ceEmpty: [
      "A cell is marked neither as shaded nor as unshaded.",
      "黒マスにも白マスにもなっていないマスがあります。",
    ],
  },
};
