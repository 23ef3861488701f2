import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Bosanowa", ja: "ボサノワ" },
  description: {
    en: "Write a number of 1 or more in every white cell. Each number is the sum of its differences from the numbers that share a side with it.",
    ja: "すべての白マスに1以上の数を入れます。どの数も、辺で隣り合う数との差をすべて足したものになります。",
  },
  shared: [m.ceNoNum, m.xNumberRange, m.xClueChanged, m.xNumberOnBlock, m.xHiddenSum],
  messages: {
    nmSumOfDiff: [
      "A number is not the sum of its differences from its neighbours.",
      "数が隣の数との差の合計と合いません。",
    ],
    xNumberOnBlock: ["A number stands in a block.", "白マスでないところに数字が入っています。"],
    xHiddenBlank: ["No number is written on a question mark.", "「?」のマスに数が入っていません。"],
    xHiddenSum: [
      "A number on or beside a question mark is not the sum of its differences.",
      "「?」のマスかその隣の数が、差の合計と合いません。",
    ],
  },
};
