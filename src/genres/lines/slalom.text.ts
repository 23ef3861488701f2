import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Slalom", ja: "スラローム" },
  description: {
    en: "Draw one loop from the circle that goes straight across every dotted gate exactly once, and avoids the black cells. A number at the end of a gate says when the loop passes it, counting from the circle in one direction.",
    ja: "丸から出て丸に戻る輪を1つ作ります。輪は点線の旗門をすべて1回ずつまっすぐ横切り、黒マスは通りません。旗門の端の数字は、丸からどちらか一方の向きに数えて何番目に通るかを表します。",
  },
  shared: [m.lnOnShade, m.lnCross, m.lnBranch, m.lnDeadEnd, m.lnPlLoop, m.lrOrder],
  messages: {
    lnOnShade: ["A line enters a black cell.", "線が黒マスに入っています。"],
    gateRedup: ["The line passes a gate more than once.", "同じ旗門を2回以上通っています。"],
    stLineNe2: ["The circle does not have exactly two lines.", "丸から出る線が2本になっていません。"],
    gateUnpass: ["The line misses a gate.", "通っていない旗門があります。"],
    xLineAlongGate: ["A line runs along a gate, or turns in it.", "線が旗門に沿って進むか、旗門の中で曲がっています。"],
    xGateOrder: ["A number fits none of the gates beside it.", "数字が、隣のどの旗門の順番とも合いません。"],
    xStartTwice: ["The board has more than one circle.", "丸が2つ以上あります。"],
  },
};
