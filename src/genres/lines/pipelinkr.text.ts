import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Pipelink Returns", ja: "帰ってきたパイプリンク" },
  description: {
    en: "Draw one loop that visits every cell. In a cell with a given piece, it has exactly that shape. It never turns on a circle. It may cross itself on circles and given crossings, going straight on both ways, and nowhere else.",
    ja: "すべてのマスを通る輪を1つ描きます。最初から線のあるマスでは、輪はちょうどその形になります。丸のマスでは曲がりません。交差できるのは丸と十字のマスだけで、交差する所では直進します。",
  },
  shared: [
    m.lnBranch,
    m.lnDeadEnd,
    m.lnPlLoop,
    m.ceNoLine,
    m.ceAddLine,
    m.lnCrossExIce,
    m.lnCurveOnIce,
    m.lnNotCrossMk,
  ],
  messages: {
    lnCrossExIce: [
      "The loop crosses itself off the circles and given crossings.",
      "丸でも十字でもないマスで線が交差しています。",
    ],
    lnCurveOnIce: ["The loop turns on a circle.", "丸のマスで輪が曲がっています。"],
  },
};
