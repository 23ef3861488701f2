import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Yajitatami", ja: "ヤジタタミ" },
  description: {
    en: "Divide the board into mats one cell wide and at least two long, no four of which meet at a corner. A number is the length of its mat, and also counts the other mats in the direction of its arrow. A wall stands right in front of each arrow.",
    ja: "盤面を、幅1マスで長さ2マス以上のタタミに分けます。4枚のタタミが1つの角に集まってはいけません。数字はそのタタミの長さであり、矢印の方向にある他のタタミの枚数でもあります。矢印のすぐ先には境界線があります。",
  },
  shared: [m.bdCross, m.bkSizeNe, m.xNumberRange, m.xHiddenNumber, m.xRegionParted, m.bkSize1, m.bkWidthGt1],
  messages: {
    anNoAdjBd: ["An arrow has no wall right in front of it.", "矢印のすぐ先に境界線がありません。"],
    bkSize1: ["A mat has only one cell.", "1マスだけのタタミがあります。"],
    anTatamiNe: [
      "A number differs from the count of mats in the direction of its arrow.",
      "数字が矢印の方向にあるタタミの枚数と合いません。",
    ],
    xNumbersDiffer: [
      "One number of a mat is its length, but another is not.",
      "タタミの数字のうち、長さと合わないものがあります。",
    ],
    xHiddenNumber: [
      "An arrow with a question mark has no wall in front of it, or no number fits it.",
      "「?」の矢印のすぐ先に境界線がないか、当てはまる数字がありません。",
    ],
  },
};
