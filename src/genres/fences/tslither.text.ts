import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Touch Slitherlink", ja: "Touch Slitherlink" },
  description: {
    en: "Draw one loop along the edges, without branches or crossings. A number counts the separate times that the loop touches its cell, at a corner or along some sides.",
    ja: "マスの辺に沿って、枝分かれも交差もない輪を1つ作ります。数字は、輪がそのマスの角や辺に触れる回数です。続けて触れている間は1回と数えます。",
  },
  flags: { f: { en: "The loop visits every dot.", ja: "輪はすべての点を通ります。" } },
  shared: [m.brNoLine, m.lnBranch, m.lnCross, m.lnPlLoop, m.lnDeadEnd, m.cxNoLine],
  messages: {
    nmTouchNe: [
      "A number differs from how often the loop touches its cell.",
      "数字が、輪がそのマスに触れる回数と合いません。",
    ],
    cxNoLine: ["The loop misses a dot.", "輪が通らない点があります。"],
  },
};
