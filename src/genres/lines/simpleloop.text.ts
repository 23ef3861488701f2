import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Simple Loop", ja: "シンプルループ" },
  description: {
    en: "Draw one loop, without branches or crossings, that visits every white cell and no black one.",
    ja: "すべての白マスを通り、黒マスは通らない、枝分かれも交差もない輪を1つ作ります。",
  },
  shared: [m.lnBranch, m.lnCross, m.lnDeadEnd, m.lnPlLoop, m.ceNoLine, m.xLineOnClue, m.xNoLoop],
  messages: {
    ceNoLine: ["The loop misses a cell.", "輪が通らないマスがあります。"],
    xLineOnClue: ["The line enters a black cell.", "線が黒マスに入っています。"],
  },
};
