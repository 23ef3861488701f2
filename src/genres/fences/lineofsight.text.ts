import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Line of Sight", ja: "サイトライン" },
  description: {
    en: "Draw one loop along the edges, without branches or crossings. A number gives the length of the nearest straight piece of the loop that lies across the way of its arrow. A 0 has no such piece, and a question mark has one of any length.",
    ja: "マスの辺に沿って、枝分かれも交差もない輪を1つ作ります。数字は、矢印の先を最初に横切る直線部分の長さです。0の先には線がなく、「?」の先には長さを問わず線があります。",
  },
  flags: { f: { en: "The loop visits every dot.", ja: "輪はすべての点を通ります。" } },
  shared: [
    m.brNoLine,
    m.lnBranch,
    m.lnCross,
    m.lnPlLoop,
    m.lnDeadEnd,
    m.laLenNe,
    m.cxNoLine,
    m.anNoArrow,
    m.arNoLineSeen,
  ],
  messages: {
    laLenNe: [
      "A number differs from the length of the line that its arrow meets first.",
      "数字が、矢印の先で最初に当たる線の長さと合いません。",
    ],
    cxNoLine: ["The loop misses a dot.", "輪が通らない点があります。"],
  },
};
