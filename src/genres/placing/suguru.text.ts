import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Suguru (Capsules)", ja: "ナンバーブロック" },
  description: {
    en: "Fill each room with the numbers from 1 to its size, once each. Equal numbers never touch, not even at a corner.",
    ja: "どの部屋にも、1からその部屋のマス数までの数字を1つずつ入れます。同じ数字どうしは斜めにも接しません。",
  },
  shared: [m.bkDupNum, m.ceNoNum, m.xNumberRange, m.xClueChanged, m.nmAround, m.xNumberOnBlock, m.xHiddenNumber],
};
