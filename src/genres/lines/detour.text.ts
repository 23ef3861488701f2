import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Detour", ja: "Detour" },
  description: {
    en: "Draw one loop through every cell, without branches or crossings. A number counts the cells of its room in which the loop turns.",
    ja: "すべてのマスを通る、枝分かれも交差もない輪を1つ作ります。数字は、その部屋で輪が曲がるマスの数です。",
  },
  shared: [m.lnBranch, m.lnCross, m.lnDeadEnd, m.lnPlLoop, m.ceNoLine, m.xRoomNumbers],
  messages: {
    blWrongTurns: [
      "A number differs from the count of turns in its room.",
      "数字が、部屋で輪が曲がる回数と合いません。",
    ],
    ceNoLine: ["The loop misses a cell.", "輪が通らないマスがあります。"],
  },
};
