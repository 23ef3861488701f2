import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Dotchi Dotchi Loop", ja: "ドッチドッチループ" },
  description: {
    en: "Draw one loop, without branches or crossings. In every room it picks a colour that the room has, visits all the circles of that colour, and avoids the others. It goes straight through white circles and turns on black ones.",
    ja: "枝分かれも交差もない輪を1つ作ります。どの部屋でも、そこにある丸の色を1つ選び、その色の丸を残さず通って、もう一方の色の丸は避けます。白丸では直進し、黒丸では曲がります。",
  },
  shared: [
    m.lnBranch,
    m.lnCross,
    m.lnDeadEnd,
    m.lnPlLoop,
    m.bkBothMarksPassed,
    m.bkNoMarksPassed,
    m.bkNotAllMSPassed,
    m.bkNotAllMUPassed,
    m.mashuBStrig,
    m.mashuWCurve,
  ],
  messages: {
    mashuBStrig: ["The line goes straight through a black circle.", "線が黒丸をまっすぐ通っています。"],
    mashuWCurve: ["The line turns on a white circle.", "線が白丸で曲がっています。"],
    bkBothMarksPassed: [
      "The loop visits circles of both colours in one room.",
      "輪が1つの部屋で白丸と黒丸の両方を通っています。",
    ],
    bkNotAllMSPassed: [
      "The loop visits only some of a room's black circles.",
      "輪が部屋の黒丸の一部しか通っていません。",
    ],
    bkNotAllMUPassed: [
      "The loop visits only some of a room's white circles.",
      "輪が部屋の白丸の一部しか通っていません。",
    ],
    bkNoMarksPassed: ["The loop visits no circle in a room.", "輪が丸を1つも通らない部屋があります。"],
  },
};
