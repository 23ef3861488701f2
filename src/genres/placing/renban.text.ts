import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Renban-Madoguchi", ja: "連番窓口" },
  description: {
    en: "Write a number of 1 or more in every cell. Each room holds a run of consecutive numbers, in any order. Two numbers with a wall between them differ by the length of the straight line of walls that it is part of.",
    ja: "すべてのマスに1以上の数を入れます。どの部屋にも連続した数が1つずつ入り、並び方は自由です。太線をはさむ2つの数の差は、その太線がまっすぐ続く長さと同じにします。",
  },
  shared: [m.bkDupNum, m.ceNoNum, m.xNumberRange, m.xClueChanged, m.xHiddenNumber],
  messages: {
    bkNotSeqNum: ["The numbers of a room do not form a run.", "部屋の数が連続していません。"],
    cbDiffLenNe: [
      "Two numbers do not differ by the length of the wall between them.",
      "太線をはさむ2つの数の差が、その線の長さと合いません。",
    ],
  },
};
