import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Makaro", ja: "マカロ" },
  description: {
    en: "Fill each room with the numbers from 1 to its size, once each. Equal numbers never share a side. An arrow points at a number that is greater than all the others beside its black cell.",
    ja: "どの部屋にも、1からその部屋のマス数までの数字を1つずつ入れます。同じ数字どうしは辺で接しません。矢印は、その黒マスと辺で接する数字のうち、ただ1つの最大のものを指します。",
  },
  shared: [m.bkDupNum, m.ceNoNum, m.xNumberRange, m.xClueChanged, m.nmAdjacent, m.xNumberOnBlock, m.xHiddenNumber],
  messages: {
    arNotMax: [
      "An arrow does not point at the one greatest number beside it.",
      "矢印が、隣の数字のうちただ1つの最大のものを指していません。",
    ],
  },
};
