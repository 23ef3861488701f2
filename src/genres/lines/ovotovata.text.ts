import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Ovotovata", ja: "Ovotovata" },
  description: {
    en: "Draw one loop, without branches or crossings, that visits every grey room. Wherever it crosses the wall of a numbered room, it runs straight for that many cells outside, and turns in the last. A question mark stands for one number of your choice.",
    ja: "灰色の部屋をすべて通る、枝分かれも交差もない輪を1つ作ります。数字のある部屋から出る線は、どれも部屋の外を数字のマス数だけまっすぐ進み、その最後のマスで曲がります。「?」には好きな数字が1つ入ります。",
  },
  flags: { f: { en: "The loop visits every cell.", ja: "輪はすべてのマスを通ります。" } },
  shared: [m.lnBranch, m.lnCross, m.lnDeadEnd, m.lnPlLoop, m.bkNoLine, m.ceNoLine, m.xRoomNumbers, m.xNoLoop],
  messages: {
    bkNoLine: ["The loop misses a grey room.", "輪が通らない灰色の部屋があります。"],
    blNoNumber: [
      "A line that leaves a room does not turn where the room's number says.",
      "部屋を出た線が、数字の示すマスで曲がっていません。",
    ],
    blNoHatena: [
      "The lines that leave a room with a question mark run unequally far.",
      "「?」の部屋を出た線の、曲がるまでの長さがそろっていません。",
    ],
    ceNoLine: ["The loop misses a cell.", "輪が通らないマスがあります。"],
    xGreyMissed: ["The loop misses a room that has a grey cell.", "灰色のマスがある部屋を輪が通っていません。"],
  },
};
