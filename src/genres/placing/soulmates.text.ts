import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Soul Mates", ja: "ソウルメイツ" },
  description: {
    en: "Write numbers in some white cells. From each number, steps up, down, left and right through empty white cells reach exactly one other that is equal to it. The shortest such way has as many steps as the number says.",
    ja: "いくつかの白マスに数字を入れます。どの数字からも、空いた白マスだけを縦横にたどって行ける同じ数字がちょうど1つあります。数字は、その相手までの最短の歩数を表します。",
  },
  shared: [m.xClueChanged, m.xNumberOnBlock, m.nmGt2, m.nmLt2, m.nmDistNe],
  messages: {
    nmDistNe: ["A number differs from the distance to its mate.", "数字が相手までの最短の歩数と合いません。"],
    xNumberOnBlock: ["A number stands in a block.", "白マスでないところに数字が入っています。"],
    xHiddenMate: [
      "A number written on a question mark leaves the pairs wrong.",
      "「?」に入れた数字では、正しいペアができません。",
    ],
  },
};
