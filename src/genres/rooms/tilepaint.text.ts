import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Tilepaint", ja: "タイルペイント" },
  description: {
    en: "Shade whole tiles. A number above or left of the board, or in a block, counts the shaded cells below it or to its right, as far as the next block. Blocks stay unshaded.",
    ja: "タイルごとに塗ります。盤面の上や左、または斜線のマスにある数字は、その下や右に次の斜線のマスまで並ぶ黒マスの数です。斜線のマスは塗りません。",
  },
  shared: [m.brNoShade, m.bkMixed, m.xClueShaded, m.xSumWithoutBlock],
  messages: {
    bkMixed: ["A tile is only partly shaded.", "一部だけ塗られたタイルがあります。"],
    asShadeNe: [
      "A number differs from the count of shaded cells in its run.",
      "数字が、その先に並ぶ黒マスの数と合いません。",
    ],
    xSumWithoutBlock: ["A number stands in a cell that is no block.", "斜線のないマスに数字があります。"],
  },
};
