import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Slitherlink", ja: "スリザーリンク" },
  description: {
    en: "Draw one loop along the edges, without branches or crossings. A number counts the sides of its cell that the loop uses.",
    ja: "マスの辺に沿って、枝分かれも交差もない輪を1つ作ります。数字は、そのマスの辺のうち輪が通る本数です。",
  },
  flags: { f: { en: "The loop visits every dot.", ja: "輪はすべての点を通ります。" } },
  shared: [m.brNoLine, m.lnBranch, m.lnCross, m.nmLineNe, m.lnPlLoop, m.lnDeadEnd, m.cxNoLine, m.xNumberRange],
  messages: {
    nmLineNe: ["A number differs from the count of lines around it.", "数字が周りの線の本数と合いません。"],
    cxNoLine: ["The loop misses a dot.", "輪が通らない点があります。"],
  },
};
