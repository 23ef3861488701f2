import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Number Rope", ja: "ナンバーロープ" },
  description: {
    en: "Fill every white cell with a digit from 1 to 9. Along each grey rope the digits count up by one from end to end. A clue is the sum of the digits that share a side with it. Equal digits never share a side.",
    ja: "すべての白マスに1から9の数字を入れます。灰色のロープの上では、端から端へ数字が1ずつ増えます。黒マスの数は、辺で接するマスの数字の合計です。同じ数字どうしは辺で接しません。",
  },
  shared: [m.nmAdjacent, m.ceNoNum, m.xNumberOnBlock, m.xLineOnClue, m.nmRange, m.nmSubNe1, m.nqAroundSumNe],
  messages: {
    nmRange: ["A number is not from 1 to 9.", "1から9以外の数字があります。"],
    nqAroundSumNe: [
      "A clue differs from the sum of the numbers beside it.",
      "黒マスの数字が、上下左右の数字の合計と合いません。",
    ],
    nmSubNe1: ["Two neighbours on a rope differ by more than 1.", "ロープで隣り合う数字の差が1より大きいです。"],
    nmNotSeq: [
      "The numbers on a rope do not keep rising or falling.",
      "ロープの数字が、増える順にも減る順にも並んでいません。",
    ],
    xLineOnClue: ["A rope runs into a black cell.", "ロープが黒マスに入っています。"],
  },
};
