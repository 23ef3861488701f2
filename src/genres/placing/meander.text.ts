import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Meandering Numbers", ja: "にょろにょろナンバー" },
  description: {
    en: "Fill each room with the numbers from 1 to its size, so that each shares a side with the next. Equal numbers never share a side or a corner.",
    ja: "どの部屋にも、1からその部屋のマス数までの数字を、辺で接するマスを順にたどるように入れます。同じ数字どうしは辺でも角でも接しません。",
  },
  shared: [m.bkDupNum, m.nmAround, m.ceNoNum, m.xNumberOnBlock, m.xNumberRange, m.xClueChanged],
  messages: {
    nmNotConsecNeighbors: [
      "A number is not beside the one before or after it in its room.",
      "部屋の中で、1つ前か後の数字と隣り合っていない数字があります。",
    ],
  },
};
