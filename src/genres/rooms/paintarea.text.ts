import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Paintarea", ja: "ペイントエリア" },
  description: {
    en: "Shade whole tiles so that all shaded cells are connected. No 2×2 square is all shaded or all unshaded. A number counts the shaded cells that share a side with it, and may be shaded itself.",
    ja: "黒マスがひとつながりになるように、タイルごとに塗ります。黒マスも白マスも2×2を埋めません。数字は辺で接する黒マスの数で、数字のマスも塗れます。",
  },
  shared: [m.bkMixed, m.csDivide, m.cs2x2, m.nmShadeNe, m.cu2x2],
  messages: {
    bkMixed: ["A tile is only partly shaded.", "一部だけ塗られたタイルがあります。"],
    nmShadeNe: [
      "A number differs from the count of shaded cells beside it.",
      "数字が、辺で接する黒マスの数と合いません。",
    ],
  },
};
