import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "City Space", ja: "シティスペース" },
  description: {
    en: "Shade straight bars, one cell wide and at least two long. The unshaded cells stay connected and form no loop, not even a 2×2 square. A clue stays unshaded, and its number counts the unshaded cells in sight along its row and column, itself included.",
    ja: "黒マスのかたまりが、どれも幅1で長さ2以上のまっすぐな棒になるように塗ります。白マスはひとつながりで、2×2も含めて輪を作りません。ヒントのマスは塗りません。数字は、そのマスを含めて縦横に見通せる白マスの数です。",
  },
  shared: [m.brNoShade, m.cuDivide, m.nmSumViewNe, m.cuLoop, m.xClueShaded, m.csWidthGt1],
  messages: {
    csWidthGt1: [
      "A block of shaded cells is no straight bar of width one.",
      "黒マスのかたまりが幅1のまっすぐな棒になっていません。",
    ],
    cs1x1: ["A shaded cell stands alone.", "黒マスが1つだけで孤立しています。"],
  },
};
