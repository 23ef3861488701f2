import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Kuroshiro Loop", ja: "クロシロループ" },
  description: {
    en: "Draw one loop from cell to cell through all circles, without branches or crossings. From one circle to the next it runs straight if they have the same colour, and turns exactly once if not. A grey circle may be of either colour.",
    ja: "すべての丸を通る、枝分かれも交差もない輪を1つ作ります。丸から次の丸までは、同じ色ならまっすぐ進み、違う色ならちょうど1回曲がります。灰色の丸はどちらの色でもかまいません。",
  },
  flags: { f: { en: "The loop visits every cell.", ja: "輪はすべてのマスを通ります。" } },
  shared: [m.brNoLine, m.lnBranch, m.lnCross, m.lnPlLoop, m.lnDeadEnd, m.ceNoLine, m.mashuOnLine, m.lcCurveGt1],
  messages: {
    lcCurveNe0: ["The loop turns between two circles of one colour.", "同じ色の丸の間で線が曲がっています。"],
    lcCurveNe1: [
      "The loop runs straight between circles of different colours.",
      "違う色の丸の間で線が曲がっていません。",
    ],
    lcCurveGt1: ["The loop turns more than once before the next circle.", "次の丸までに線が2回以上曲がっています。"],
    mashuOnLine: ["The loop misses a circle.", "輪が通らない丸があります。"],
    xCircleColour: [
      "No choice of colours for the grey circles fits the loop.",
      "灰色の丸をどちらの色にしても、線と合いません。",
    ],
  },
};
