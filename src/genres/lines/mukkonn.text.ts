import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Mukkonn Enn", ja: "Mukkonn Enn" },
  description: {
    en: "Draw one loop, without branches or crossings, that visits every white cell and no black one. Where it leaves a cell by a side with a number, it runs straight for that many steps and then turns. A number on a side that the loop does not use says nothing.",
    ja: "すべての白マスを通り、黒マスは通らない、枝分かれも交差もない輪を1つ作ります。数字のある辺からマスを出る線は、その数字のマス数だけ直進して曲がります。線が通らない辺の数字には意味がありません。",
  },
  shared: [m.lnBranch, m.lnCross, m.lnDeadEnd, m.lnPlLoop, m.ceNoLine, m.xLineOnClue, m.xNoLoop, m.ceDirection],
  messages: {
    ceDirection: [
      "A line that leaves by a number does not turn after that many steps.",
      "数字のある辺から出た線が、数字のマス数だけ進んだ所で曲がっていません。",
    ],
    ceNoLine: ["The loop misses a cell.", "輪が通らないマスがあります。"],
    xLineOnClue: ["The line enters a black cell.", "線が黒マスに入っています。"],
  },
};
