import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Maxi Loop", ja: "Maxi Loop" },
  description: {
    en: "Draw one loop through every cell, without branches or crossings. A number is the most cells that the loop runs through in its room without leaving it.",
    ja: "すべてのマスを通る、枝分かれも交差もない輪を1つ作ります。数字は、輪がその部屋を出ずに続けて通るマスの数の最大値です。",
  },
  shared: [m.lnBranch, m.lnCross, m.lnDeadEnd, m.lnPlLoop, m.ceNoLine, m.xRoomNumbers],
  messages: {
    blLineShort: [
      "The loop never stays in a room for as many cells as its number.",
      "輪が数字のマス数だけ続けて通ることのない部屋があります。",
    ],
    blLineLong: [
      "The loop stays in a room for more cells than its number.",
      "輪が部屋の数字より多くのマスを続けて通っています。",
    ],
    ceNoLine: ["The loop misses a cell.", "輪が通らないマスがあります。"],
    xLineLong: [
      "Apart from walls that dangle inside it, the loop stays in a room for more cells than its number.",
      "部屋の中で途切れる境界線を除くと、輪が部屋の数字より多くのマスを続けて通っています。",
    ],
  },
};
