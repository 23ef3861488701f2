import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Nuribou", ja: "ぬりぼう" },
  description: {
    en: "Shade straight bars, one cell wide. Bars that touch at a corner differ in length. Each island of unshaded cells holds one clue, and a number is its island's size. Clues stay unshaded.",
    ja: "幅1マスのまっすぐな棒になるようにマスを塗ります。角で接する棒どうしは長さが違います。白マスの島はどれもヒントを1つ含み、数字はその島のマス数です。ヒントのマスは塗りません。",
  },
  shared: [m.bkNoNum, m.bkNumGe2, m.bkSizeNe, m.xClueShaded, m.csWidthGt1],
  messages: {
    csCornerSize: ["Bars of the same length touch at a corner.", "同じ長さの棒が角で接しています。"],
  },
};
