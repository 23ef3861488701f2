import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Voxas", ja: "Voxas" },
  description: {
    en: "Divide the board into straight bars of two or three cells. Some walls are given. The bars on the two sides of a white dot agree in both length and direction, those at a grey dot in just one of these, and those at a black dot in neither.",
    ja: "盤面を2マスか3マスのまっすぐな棒に分けます。一部の境界線は最初から引かれています。白丸をはさむ2本の棒は長さも向きも同じで、灰色の丸ではどちらか一方だけが同じ、黒丸ではどちらも違います。",
  },
  flags: { t: { en: "Four walls never meet at a corner.", ja: "境界線が十字に交わってはいけません。" } },
  shared: [m.bdCross, m.bkNotRect, m.bkSizeGt3, m.xRegionParted, m.bkSizeLt2],
  messages: {
    bkSizeLt2: ["A region has only one cell.", "領域が1マスしかありません。"],
    bdVoxasBlack: [
      "The bars at a black dot agree in length or in direction.",
      "黒丸をはさむ棒の長さか向きが同じです。",
    ],
    bdVoxasGray: [
      "The bars at a grey dot agree in both length and direction, or in neither.",
      "灰色の丸をはさむ棒の長さと向きが、両方同じか両方違います。",
    ],
    bdVoxasWhite: [
      "The bars at a white dot differ in length or in direction.",
      "白丸をはさむ棒の長さか向きが違います。",
    ],
  },
};
