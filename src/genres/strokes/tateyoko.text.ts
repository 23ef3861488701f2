import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Tatebo-Yokobo", ja: "タテボーヨコボー" },
  description: {
    en: "Draw a vertical or a horizontal bar through every white cell; those that line up are one bar. A number on a white cell is the length of its bar, and no bar has two. A number on a black cell counts the bars that end at it.",
    ja: "すべての白マスに縦か横の棒を引きます。同じ向きに続く棒は1本と数えます。白マスの数字はそこを通る棒の長さで、1本の棒が通る数字は1つまでです。黒マスの数字は、そのマスに突き当たる棒の本数です。",
  },
  shared: [m.bkSizeNe, m.xLineOnClue, m.xNumberRange, m.ceNoBar, m.nmConnBarWrong],
  messages: {
    nmConnBarWrong: [
      "A number on a black cell differs from the count of bars that end at it.",
      "黒マスの数字が、そこに突き当たる棒の本数と合いません。",
    ],
    baPlNum: ["A bar runs through more than one number.", "1本の棒が数字を2つ以上通っています。"],
    bkSizeNe: ["A number differs from the length of its bar.", "数字が、そこを通る棒の長さと合いません。"],
    xLineOnClue: ["A bar covers a black cell.", "棒が黒マスに重なっています。"],
    xNumberRange: [
      "A white cell has a 0, which is the length of no bar.",
      "白マスに0がありますが、長さ0の棒は引けません。",
    ],
  },
};
