import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Ripple Effect", ja: "波及効果" },
  description: {
    en: "Fill each room with the numbers from 1 to its size, once each. Between two equal numbers in a row or a column lie at least that many cells.",
    ja: "どの部屋にも、1からその部屋のマス数までの数字を1つずつ入れます。同じ行や列に同じ数字を入れるときは、その数字以上のマスを間にはさみます。",
  },
  shared: [m.bkDupNum, m.ceNoNum, m.xNumberRange, m.xClueChanged, m.xNumberOnBlock, m.xHiddenNumber],
  messages: {
    nmSmallGap: ["Two equal numbers in a row or a column are too close.", "同じ行か列で、同じ数字どうしが近すぎます。"],
  },
};
