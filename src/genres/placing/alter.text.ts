import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Alternation", ja: "オルタネーション" },
  description: {
    en: "Put one circle, one triangle and one square in each room. Every row and every column holds just two kinds of shape, which take turns along it.",
    ja: "どの部屋にも○、△、□を1つずつ入れます。どの行と列にも記号はちょうど2種類あり、1つおきに並びます。",
  },
  shared: [
    m.bkDupNum,
    m.nmDupRow,
    m.xNumberRange,
    m.xClueChanged,
    m.xHiddenNumber,
    m.bkNumGt3,
    m.bkNumLt3,
    m.nmMissRow,
    m.nmTripRow,
  ],
  messages: {
    nmTripRow: ["A row or a column holds all three shapes.", "行か列に3種類の記号がすべてあります。"],
    bkDupNum: ["A shape repeats in a room.", "部屋で同じ記号が重なっています。"],
    nmDupRow: ["A shape follows its like in a row or a column.", "行か列で同じ記号が続いています。"],
    nmMissRow: ["A row or a column has fewer than two shapes.", "行か列の記号が2つより少ないです。"],
    xNumberRange: [
      "A cell holds something that is none of the three shapes.",
      "3つの記号のどれでもないものが入っています。",
    ],
    xHiddenNumber: [
      "Once the question marks are filled in, a shape breaks a rule.",
      "「?」を埋めると、ルールに合わない記号ができます。",
    ],
  },
};
