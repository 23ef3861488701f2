import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "U-Turns", ja: "U-Turns" },
  description: {
    en: "Join the grey circles in pairs by lines that neither branch nor cross. They pass through every white circle and no black one. From one circle to the next, a line turns exactly twice, and to the same side.",
    ja: "灰色の丸を2つずつ線で結びます。線は枝分かれも交差もせず、すべての白丸を通り、黒丸は通りません。丸から次の丸までの間に、線は同じ側へちょうど2回曲がります。",
  },
  shared: [m.lnBranch, m.lnCross, m.lnOnShade, m.lcOnNum, m.lcDeadEnd, m.lcIsolate, m.nmNoLine, m.lcNotUTurns],
  messages: {
    lnOnShade: ["A line enters a black circle.", "線が黒丸に入っています。"],
    lcNotUTurns: ["A line makes no U from one circle to the next.", "丸から次の丸までの線がコの字になっていません。"],
    lnOnWhite: ["A line ends at a white circle.", "線が白丸で終わっています。"],
    lcOnNum: ["A line runs on through a grey circle.", "線が灰色の丸を通り抜けています。"],
    lcIsolate: ["A line reaches no grey circle.", "灰色の丸につながらない線があります。"],
    nmNoLine: ["A white or grey circle has no line.", "線のない白丸か灰色の丸があります。"],
  },
};
