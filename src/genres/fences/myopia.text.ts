import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Myopia", ja: "Myopia" },
  description: {
    en: "Draw one loop along the edges, without branches or crossings. Of the four directions from a clue, its arrows show exactly those in which the loop is nearest. A question mark shows nothing.",
    ja: "マスの辺に沿って、枝分かれも交差もない輪を1つ作ります。矢印は、そのマスから上下左右を見て、輪が最も近くにある方向をすべて示します。「?」は何も示しません。",
  },
  flags: { f: { en: "The loop visits every dot.", ja: "輪はすべての点を通ります。" } },
  shared: [
    m.lnBranch,
    m.lnCross,
    m.lnPlLoop,
    m.lnDeadEnd,
    m.cxNoLine,
    m.xNoLoop,
    m.arDistanceGt,
    m.arDistanceNe,
    m.arNoLineSeen,
    m.xNoArrow,
  ],
  messages: {
    arDistanceGt: [
      "A line lies too near a clue in a direction that has no arrow.",
      "矢印のない方向の線が、ヒントに近すぎます。",
    ],
    arDistanceNe: [
      "The arrows of a clue reach lines at different distances.",
      "同じヒントの矢印で、線までの距離がそろっていません。",
    ],
    cxNoLine: ["The loop misses a dot.", "輪が通らない点があります。"],
    xNoArrow: ["A clue without arrows sees a line.", "矢印のないヒントから線が見えます。"],
  },
};
