import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Vertex Slitherlink", ja: "Vertex Slitherlink" },
  description: {
    en: "Draw one loop along the edges, without branches or crossings. A number counts the corners of its cell that lie on the loop.",
    ja: "マスの辺に沿って、枝分かれも交差もない輪を1つ作ります。数字は、そのマスの四隅のうち輪が通る点の数です。",
  },
  flags: { f: { en: "It is kept, but changes no rule.", ja: "保存されますが、ルールは変わりません。" } },
  shared: [m.brNoLine, m.lnBranch, m.lnCross, m.lnPlLoop, m.lnDeadEnd],
  messages: {
    nmVertexNe: [
      "A number differs from the count of its corners that are on the loop.",
      "数字が、四隅のうち輪が通る点の数と合いません。",
    ],
  },
};
