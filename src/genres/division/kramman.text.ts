import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "New KaitoRamma", ja: "新・快刀乱麻" },
  description: {
    en: "Cut the board along lines that neither branch nor end in the open. Exactly one line passes each dot, and only there may it turn. Elsewhere lines may cross. Every region holds at least one circle, and all its circles have one colour.",
    ja: "枝分かれも行き止まりもない線で盤面を切り分けます。どの黒点にも線がちょうど1本通り、線が曲がれるのは黒点だけです。黒点以外では交差できます。どの領域にも丸が1つ以上入り、その色はすべて同じです。",
  },
  shared: [m.bkNoNum, m.bkPlNum, m.bdDeadEnd, m.bdBranch, m.bdCrossBP, m.bdCurveExBP, m.bdIgnoreBP],
  messages: {
    bkNoNum: ["A region holds no circle.", "領域に丸がありません。"],
    bkPlNum: ["A region holds circles of different colours.", "領域に違う色の丸が混ざっています。"],
  },
};
