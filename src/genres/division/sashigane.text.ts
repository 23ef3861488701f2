import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Sashigane", ja: "さしがね" },
  description: {
    en: "Divide the board into L shapes one cell wide. A circle lies where its L bends, and its number is the L's size. An arrow lies at an end of its L and points to the bend.",
    ja: "盤面を幅1マスのL字形に分けます。丸はL字の曲がり角にあり、数字はそのマス数です。矢印はL字の端にあり、曲がり角を指します。",
  },
  shared: [
    m.bkSizeNe,
    m.bdDeadEnd,
    m.xNumberRange,
    m.arBlkEdge,
    m.arNotPtCnr,
    m.ciNotOnCnr,
    m.bkNotLshape,
    m.xArrowOffBoard,
  ],
};
