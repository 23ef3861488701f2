import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Doppelblock", ja: "Doppelblock" },
  description: {
    en: "Shade two cells in each row and column, and fill its other cells with the numbers from 1 to two less than the board's width, once each. A number outside is the sum of those between the two shaded cells of its row or column.",
    ja: "どの行や列でも2マスを塗り、残りのマスに、1から盤面の幅より2小さい数までを1つずつ入れます。外の数字は、その行や列で2つの黒マスにはさまれた数字の合計です。",
  },
  shared: [m.nmDupRow, m.ceNoNum, m.xClueShaded, m.xClueChanged, m.xNumberRange],
  messages: {
    ceTooManyBlocks: ["A row or a column has more than two shaded cells.", "行か列の黒マスが2つより多いです。"],
    nmSum: [
      "A number outside differs from the sum between the shaded cells.",
      "外の数字が、黒マスの間の合計と合いません。",
    ],
    xTooFewBlocks: ["A row or a column has fewer than two shaded cells.", "行か列の黒マスが2つより少ないです。"],
  },
};
