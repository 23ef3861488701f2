import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "San-Anko", ja: "サンアンコー" },
  description: {
    en: "Write 1, 2 or 3 in some white cells. Numbers that share a side are equal, and each connected group of them has three cells. A clue is the sum of the numbers that share a side with it.",
    ja: "いくつかの白マスに1、2、3のどれかを入れます。辺で接する数字は同じで、そのかたまりはどれも3マスになります。黒マスの数は、辺で接するマスの数字の合計です。",
  },
  shared: [m.nmAdjacent, m.bkSizeGt3, m.xNumberOnBlock, m.bkSizeLt3, m.nmRange, m.nqAroundSumNe],
  messages: {
    nmRange: ["A number is not 1, 2 or 3.", "1、2、3以外の数字があります。"],
    nmAdjacent: ["Two cells that share a side hold different numbers.", "辺を接する2マスに違う数字が入っています。"],
    bkSizeGt3: ["A group of numbers has more than three cells.", "数字のかたまりが3マスより大きいです。"],
    bkSizeLt3: ["A group of numbers has fewer than three cells.", "数字のかたまりが3マスより小さいです。"],
    nqAroundSumNe: [
      "A clue differs from the sum of the numbers beside it.",
      "黒マスの数字が、上下左右の数字の合計と合いません。",
    ],
  },
};
