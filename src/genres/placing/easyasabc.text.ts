import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Easy as ABC", ja: "ABCプレース" },
  description: {
    en: "Write each letter of the range above the board once in every row and column, and leave the other cells empty. A letter outside is the first that is seen from there.",
    ja: "どの行や列にも、盤面の上に示された範囲の文字を1つずつ入れ、残りのマスは空けておきます。外の文字は、そこから見て最初にある文字です。",
  },
  shared: [m.nmDupRow, m.nmSightNe, m.xNumberRange, m.xClueChanged, m.xHiddenRepeat, m.xHiddenSight, m.nmMissRow],
  messages: {
    nmDupRow: ["A letter repeats in a row or a column.", "行か列で同じ文字が重なっています。"],
    nmMissRow: ["A row or a column lacks a letter.", "行か列に足りない文字があります。"],
    xNumberRange: ["A letter lies outside the range.", "文字が使える範囲の外です。"],
    xHiddenRepeat: ["A letter repeats once the question marks are filled in.", "「?」を埋めると同じ文字が重なります。"],
    xHiddenSight: [
      "Behind a circle, the first letter differs from the clue outside.",
      "丸印の先にある最初の文字が、外のヒントと合いません。",
    ],
  },
};
