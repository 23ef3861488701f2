import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Pipelink", ja: "パイプリンク" },
  description: {
    en: "Draw one loop that visits every cell. It may cross itself, going straight on both ways. In a cell with a given piece, the loop has exactly that shape.",
    ja: "すべてのマスを通る輪を1つ描きます。輪は自分と交差できますが、交差する所では直進します。最初から線のあるマスでは、輪はちょうどその形になります。",
  },
  shared: [m.lnBranch, m.lnPlLoop, m.ceNoLine, m.lnDeadEnd, m.ceAddLine, m.lnNotCrossMk],
};
