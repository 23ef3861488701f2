import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Sashikabe", ja: "Sashikabe" },
  description: {
    en: "Shade one connected wall, with no 2×2 square, that leaves only L shapes one cell wide. Clues stay unshaded. A circle lies where its L bends, and its number is the L's size. An arrow lies at an end of its L and points to the bend.",
    ja: "白マスが幅1マスのL字形だけになるように塗ります。黒マスはひとつながりで、2×2のかたまりを作りません。ヒントのマスは塗りません。丸はL字の曲がり角にあり、数字はそのマス数です。矢印はL字の端にあり、曲がり角を指します。",
  },
  shared: [
    m.cs2x2,
    m.bkSizeNe,
    m.csDivide,
    m.xClueShaded,
    m.xNumberRange,
    m.arBlkEdge,
    m.arNotPtCnr,
    m.ciNotOnCnr,
    m.bkNotLshape,
  ],
};
