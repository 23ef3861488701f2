import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Sashigane", ja: "さしがね" },
  description: {
    en: "Divide the board into L shapes one cell wide. A circle lies where its L bends, and its number is the L's size. An arrow lies at an end of its L and points to the bend.",
    ja: "盤面を幅1マスのL字形に分けます。丸はL字の曲がり角にあり、数字はそのマス数です。矢印はL字の端にあり、曲がり角を指します。",
  },
  shared: [m.bkSizeNe, m.bdDeadEnd, m.xNumberRange],
  messages: {
    arBlkEdge: ["An arrow is not at an end of its L.", "矢印がL字の端に来ていません。"],
    arNotPtCnr: ["An arrow does not point to the bend of its L.", "矢印がL字の曲がり角を指していません。"],
    ciNotOnCnr: ["A circle is not at the bend of its L.", "丸がL字の曲がり角に来ていません。"],
    bkNotLshape: ["A region is not an L one cell wide.", "領域が幅1マスのL字形になっていません。"],
    xArrowOffBoard: ["An arrow points off the board.", "矢印が盤面の外を指しています。"],
  },
};
