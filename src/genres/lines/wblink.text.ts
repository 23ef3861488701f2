import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Shirokuro-link", ja: "シロクロリンク" },
  description: {
    en: "Pair every white circle with a black one by a straight line along a row or a column. Lines neither cross nor pass through a circle. A grey circle may be of either colour.",
    ja: "白丸と黒丸を1つずつ、縦か横のまっすぐな線でつないで、すべての丸を組にします。線は交差せず、丸を通り抜けません。灰色の丸はどちらの色にもなれます。",
  },
  shared: [m.brNoLine, m.lnCross, m.lcTripleNum, m.nmNoLine, m.xLineAstray],
  messages: {
    lcTripleNum: ["One line joins more than two circles.", "1本の線が3つ以上の丸をつないでいます。"],
    lcInvWhite: ["Both ends of a line are white.", "線の両端がどちらも白丸です。"],
    lcInvBlack: ["Both ends of a line are black.", "線の両端がどちらも黒丸です。"],
    nmNoLine: ["A circle has no partner.", "相手のいない丸が残っています。"],
  },
};
