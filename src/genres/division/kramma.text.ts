import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "KaitoRamma", ja: "快刀乱麻" },
  description: {
    en: "Cut the board along straight lines that run from frame to frame, and may cross. Every region holds at least one circle, and all its circles have one colour.",
    ja: "外枠から外枠までまっすぐな線で盤面を切り分けます。線は交差できます。どの領域にも丸が1つ以上入り、その色はすべて同じです。",
  },
  shared: [m.bkNoNum, m.bkPlNum],
  messages: {
    bkNoNum: ["A region holds no circle.", "領域に丸がありません。"],
    bkPlNum: ["A region holds circles of different colours.", "領域に違う色の丸が混ざっています。"],
    xCutStops: ["A wall does not run straight on to the frame.", "境界線が外枠までまっすぐ伸びていません。"],
  },
};
