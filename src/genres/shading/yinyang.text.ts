import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Yin-Yang", ja: "しろまるくろまる" },
  description: {
    en: "Fill every empty cell with a black or a white circle. The circles of each colour are all connected through their sides, and no 2×2 square is all one colour.",
    ja: "空いたマスすべてに黒丸か白丸を入れます。同じ色の丸は縦横にひとつながりになり、同じ色が2×2を埋めてはいけません。",
  },
  shared: [m.ceNoNum, m.xClueChanged],
  messages: {
    ms2x2: ["Black circles fill a 2×2 square.", "黒丸が2×2を埋めています。"],
    mu2x2: ["White circles fill a 2×2 square.", "白丸が2×2を埋めています。"],
    msDivide: ["The black circles are in several pieces.", "黒丸がいくつかに分かれています。"],
    muDivide: ["The white circles are in several pieces.", "白丸がいくつかに分かれています。"],
    ceNoNum: ["A cell has no circle.", "丸のないマスが残っています。"],
  },
};
