import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";
import { moveMessages } from "./moving-words.js";

export const text: GenreText = {
  names: { en: "Yajisan-Sokoban", ja: "やじさん倉庫番" },
  description: {
    en: "Push some boxes in straight lines that neither cross nor pass through another box or a black cell. Afterwards each number counts the boxes in the direction of its arrow, unless a box has come to rest on it: then it says nothing. So a box must cover every ∞.",
    ja: "いくつかの箱をまっすぐに動かします。動かした線は交差せず、ほかの箱や黒マスも通りません。数字は、動かした後に矢印の方向にある箱の数です。箱が乗った数字は意味を持たなくなります。「∞」には必ず箱が乗ります。",
  },
  shared: [
    m.lnBranch,
    m.lnCross,
    m.nmConnected,
    m.laOnNum,
    m.laIsolate,
    m.laCurve,
    m.anShadeNe,
    m.anNoArrow,
    m.laOnBorder,
  ],
  messages: {
    ...moveMessages("box", "boxes", "箱"),
    laOnBorder: ["A line enters a black cell.", "線が黒マスに入っています。"],
    anShadeNe: [
      "A number differs from the count of boxes in its direction.",
      "数字が矢印の方向にある箱の数と合いません。",
    ],
  },
};
