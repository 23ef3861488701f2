import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Double Back", ja: "Double Back" },
  description: {
    en: "Draw one loop, without branches or crossings, that visits every white cell and no black one. It passes through every room exactly twice.",
    ja: "すべての白マスを通り、黒マスは通らない、枝分かれも交差もない輪を1つ作ります。輪はどの部屋もちょうど2回通ります。",
  },
  shared: [m.lnBranch, m.lnCross, m.lnDeadEnd, m.lnPlLoop, m.ceNoLine, m.xLineOnClue, m.xNoLoop],
  messages: {
    ceNoLine: ["The loop misses a cell.", "輪が通らないマスがあります。"],
    bkNotPassTwice: ["The loop does not pass through a room exactly twice.", "輪の通る回数が2回でない部屋があります。"],
    xLineOnClue: ["The line enters a black cell.", "線が黒マスに入っています。"],
    xNotPassTwice: [
      "Apart from walls that dangle inside it, the loop does not enter a room exactly twice.",
      "部屋の中で途切れる境界線を除くと、輪の入る回数が2回でない部屋があります。",
    ],
  },
};
