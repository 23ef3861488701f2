import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Ripple Effect", ja: "波及効果" },
  description: {
    en: "Fill each room with the numbers from 1 to its size, once each. Between two equal numbers in a row or a column lie at least that many cells.",
    ja: "どの部屋にも、1からその部屋のマス数までの数字を1つずつ入れます。同じ行や列に同じ数字を入れるときは、その数字以上のマスを間にはさみます。",
  },
  shared: [m.bkDupNum, m.ceNoNum, m.xNumberRange, m.xClueChanged],
  messages: {
    nmSmallGap: ["Two equal numbers in a row or a column are too close.", "同じ行か列で、同じ数字どうしが近すぎます。"],
    xNumberOnBlock: ["A number stands in a black cell.", "黒マスに数字が入っています。"],
    xHiddenNumber: [
      "Once the question marks are filled in, a number breaks a rule.",
      "「?」を埋めると、ルールに合わない数字ができます。",
    ],
  },
};
