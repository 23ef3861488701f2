import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Meidjuluk", ja: "Meidjuluk" },
  description: {
    en: "Divide the white cells into regions that have exactly the sizes listed below the grid. Each number divides the size of its region without a remainder, and no region holds a number twice.",
    ja: "白マスを、盤面の下に並ぶ数とちょうど同じマス数の領域に分けます。数字はその領域のマス数の約数で、1つの領域に同じ数字は2つ入りません。",
  },
  shared: [m.bkDupNum, m.bkSizeLt, m.bankGt, m.bankInvalid, m.bankLt, m.xNumberRange, m.xNumberOnBlock],
  messages: {
    bkDupNum: ["A region holds a number twice.", "領域に同じ数字が2つ以上あります。"],
    bkNumDivisor: ["A number does not divide the size of its region.", "数字が領域のマス数の約数ではありません。"],
    bankGt: ["More regions have one size than the list allows.", "同じマス数の領域が、指定された数より多くあります。"],
    bankInvalid: ["A region has a size that is not listed.", "指定にないマス数の領域があります。"],
    bankLt: ["A listed size lacks its region.", "指定されたマス数の領域が足りません。"],
  },
};
