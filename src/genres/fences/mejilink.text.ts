import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Mejilink", ja: "メジリンク" },
  description: {
    en: "Draw one loop on the dotted edges, without branches or crossings. Each tile that dotted edges enclose has as many cells as it has edges that the loop leaves unused.",
    ja: "点線の上に、枝分かれも交差もない輪を1つ作ります。点線で囲まれたタイルのマス数は、その周りの点線のうち輪が通らない部分の長さと同じです。",
  },
  shared: [m.lnBranch, m.lnCross, m.lnPlLoop, m.lnDeadEnd, m.xNoLoop],
  messages: {
    bkNoLineNe: [
      "A tile's size differs from the count of its unused edges.",
      "タイルのマス数が、周りの線のない点線の長さと合いません。",
    ],
    xLineOffDots: ["A line runs along an edge that is not dotted.", "点線でないところに線があります。"],
  },
};
