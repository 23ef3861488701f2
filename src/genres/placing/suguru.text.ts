import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Suguru (Capsules)", ja: "ナンバーブロック" },
  description: {
    en: "Fill each room with the numbers from 1 to its size, once each. Equal numbers never touch, not even at a corner.",
    ja: "どの部屋にも、1からその部屋のマス数までの数字を1つずつ入れます。同じ数字どうしは斜めにも接しません。",
  },
  shared: [m.bkDupNum, m.ceNoNum, m.xNumberRange, m.xClueChanged, m.nmAround],
  messages: {
    xNumberOnBlock: ["A number stands in a black cell.", "黒マスに数字が入っています。"],
    xHiddenNumber: [
      "Once the question marks are filled in, a number breaks a rule.",
      "「?」を埋めると、ルールに合わない数字ができます。",
    ],
  },
};
