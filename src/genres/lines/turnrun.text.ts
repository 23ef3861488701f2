import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Turn and Run", ja: "トツゲキループ" },
  description: {
    en: "Draw one loop, without branches, that keeps off the black cells, and choose a way round it. It crosses itself on every given cross, and nowhere else. It turns on every circle, and then runs straight for as many steps as the number says before it turns again.",
    ja: "黒マスを通らない、枝分かれのない輪を1つ作り、回る向きを決めます。輪は十字のマスで必ず交差し、ほかでは交差しません。すべての丸で曲がり、そこから数字のマス数だけ直進して、また曲がります。",
  },
  flags: { f: { en: "The loop visits every white cell.", ja: "輪はすべての白マスを通ります。" } },
  shared: [
    m.lnBranch,
    m.lnDeadEnd,
    m.lnPlLoop,
    m.ceNoLine,
    m.xLineOnClue,
    m.xNumberOnBlock,
    m.xNoLoop,
    m.ceDirection,
    m.lnCrossExMk,
    m.lnNotCrossMk,
    m.numNoLine,
  ],
  messages: {
    lnStraightOnNum: ["The loop goes straight through a circle.", "丸のマスで輪が直進しています。"],
    ceDirection: [
      "Whichever way the loop is taken, it leaves some number in a line of the wrong length.",
      "輪をどちら向きに回っても、出ていく線の長さが合わない数字があります。",
    ],
    ceNoLine: ["The loop misses a cell.", "輪が通らないマスがあります。"],
    xLineOnClue: ["The line enters a black cell.", "線が黒マスに入っています。"],
  },
};
