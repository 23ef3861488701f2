import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Turnaround", ja: "ターンアラウンド" },
  description: {
    en: "Draw one loop through every number, without branches or crossings. A number counts the turns in three cells: its own, and the two next to it along the loop.",
    ja: "すべての数字を通る、枝分かれも交差もない輪を1つ作ります。数字は、そのマスと、輪の上でその前後にあるマスの計3マスのうち、輪が曲がるマスの数です。",
  },
  flags: { f: { en: "The loop visits every cell.", ja: "輪はすべてのマスを通ります。" } },
  shared: [m.lnBranch, m.lnCross, m.lnDeadEnd, m.lnPlLoop, m.ceNoLine, m.xNoLoop, m.numNoLine],
  messages: {
    anTurn: [
      "A number differs from the count of turns in its three cells.",
      "数字とその前後の3マスで曲がる回数が、数字と違います。",
    ],
    numNoLine: ["The loop misses a number.", "輪が通らない数字があります。"],
    ceNoLine: ["The loop misses a cell.", "輪が通らないマスがあります。"],
  },
};
