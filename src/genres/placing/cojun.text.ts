import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Cojun", ja: "コージュン" },
  description: {
    en: "Fill each room with the numbers from 1 to its size, once each. Equal numbers never share a side. Where one number lies right above another of its room, the upper is the greater.",
    ja: "どの部屋にも、1からその部屋のマス数までの数字を1つずつ入れます。同じ数字どうしは辺で接しません。同じ部屋で上下に隣り合う数字は、上のほうを大きくします。",
  },
  shared: [m.bkDupNum, m.ceNoNum, m.xNumberRange, m.xClueChanged, m.nmAdjacent, m.xNumberOnBlock, m.xHiddenNumber],
  messages: {
    bkSmallOnBig: [
      "A number lies right above a greater one of its room.",
      "同じ部屋で、数字のすぐ下にもっと大きい数字があります。",
    ],
  },
};
