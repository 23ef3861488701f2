import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Dotchi-Loop", ja: "ドッチループ" },
  description: {
    en: "Draw one loop, without branches or crossings, that visits every white circle and no black one. In each room it either turns on all the white circles, or goes straight through them all.",
    ja: "すべての白丸を通り、黒丸は通らない、枝分かれも交差もない輪を1つ作ります。各部屋では、すべての白丸で曲がるか、すべての白丸で直進するかのどちらかです。",
  },
  shared: [m.lnBranch, m.lnCross, m.lnDeadEnd, m.lnPlLoop, m.lnOnShade, m.lnIsolate, m.xNoLoop],
  messages: {
    lnOnShade: ["The line enters a black circle.", "線が黒丸に入っています。"],
    bkNoMatch: [
      "The line turns on one white circle of a room and goes straight through another.",
      "1つの部屋に、線が曲がる白丸と直進する白丸があります。",
    ],
    lnIsolate: ["The loop misses a white circle.", "輪が通らない白丸があります。"],
  },
};
