import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Fillmat", ja: "フィルマット" },
  description: {
    en: "Divide the board into mats one cell wide and up to four long, no four of which meet at a corner. Mats of one length never share a side. A mat holds at most one number, which is its length.",
    ja: "盤面を、幅1マスで長さ4マス以下のタタミに分けます。4枚のタタミが1つの角に集まってはいけません。同じ長さのタタミは辺で接しません。タタミに入る数字は1つまでで、その長さを表します。",
  },
  shared: [m.bdCross, m.bkNumGe2, m.bkSizeNe, m.bdDeadEnd, m.xNumberRange],
  messages: {
    bsSizeEq: ["Two mats of one size share a side.", "同じ大きさのタタミが辺で接しています。"],
    bkLenGt4: [
      "A mat is more than one cell wide, or more than four long.",
      "タタミの幅が2マス以上か、長さが5マス以上です。",
    ],
  },
};
