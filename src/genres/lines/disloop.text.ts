import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Disorderly Loop", ja: "ディスオーダリーループ" },
  description: {
    en: "Draw one loop, without branches or crossings, that enters no grey cell. It turns in the cell that an arrow points at, and leaves that in the arrow's direction. The clue lists in any order the lengths of the first few straight legs from there. A question mark is any length.",
    ja: "灰色のマスを通らない、枝分かれも交差もない輪を1つ作ります。輪は矢印の指すマスで曲がり、そこから矢印の向きに進みます。ヒントは、そこから続く直線の長さを、数字の個数だけ順不同で示します。「?」はどの長さでもかまいません。",
  },
  flags: { f: { en: "The loop visits every cell that is not grey.", ja: "輪は灰色でないマスをすべて通ります。" } },
  shared: [
    m.lnBranch,
    m.lnCross,
    m.anNoArrow,
    m.lnDeadEnd,
    m.ceNoLine,
    m.lnPlLoop,
    m.xLineOnClue,
    m.xNoLoop,
    m.anLineLt,
    m.tapaloopError,
  ],
  messages: {
    tapaloopError: [
      "A clue differs from the lengths of the legs that follow its arrow.",
      "ヒントが矢印の先に続く直線の長さと合いません。",
    ],
    anLineLt: ["No line goes on from an arrow in its direction.", "矢印の先に、その向きへ進む線がありません。"],
  },
};
