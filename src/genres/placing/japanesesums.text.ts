import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Japanese Sums", ja: "Japanese Sums" },
  description: {
    en: "Give each cell a number of the range above the board, or shade it. No number repeats in a row or a column. The numbers outside are, in order, the sums of that line's runs between shaded cells. A question mark is any sum, and a line without clues is free.",
    ja: "どのマスも、盤面の上に示された範囲の数字を入れるか、黒く塗ります。行や列で同じ数字は使えません。外の数字は、その行や列で黒マスに区切られた数字の合計を、順に並べたものです。「?」はどんな合計でもよく、ヒントのない行や列は自由です。",
  },
  shared: [m.nmDupRow, m.ceNoNum, m.xClueShaded, m.xClueChanged, m.xNumberRange],
  messages: {
    nmSumOrderRowNe: [
      "The sums of a row or a column differ from its list.",
      "行か列の合計の並びが、外の数字と合いません。",
    ],
    ceNoNum: ["A cell has neither a number nor shading.", "数字も入らず、塗られてもいないマスがあります。"],
  },
};
