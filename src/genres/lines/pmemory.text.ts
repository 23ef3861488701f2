import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Persistence of Memory", ja: "Persistence of Memory" },
  description: {
    en: "Join the two circles by one line that neither branches nor crosses, and whose cells never touch it again, even at a corner. It visits every grey room. Grey rooms of the same shape, neither turned nor mirrored, show the same lines, including where these leave the room.",
    ja: "2つの丸を、枝分かれも交差もない1本の線で結びます。線の通るマスは、線のほかの部分と辺でも角でも接しません。線はすべての灰色の部屋を通ります。形も向きも同じ灰色の部屋では、出入りする所も含めて線の形が同じになります。",
  },
  shared: [m.lnBranch, m.lnCross, m.shEndpoint, m.bkNoLine, m.lnPlLine, m.lnAdjacent],
  messages: {
    lnAdjacent: ["The line touches itself.", "線が自分自身に接しています。"],
    bkDifferentLines: [
      "The lines differ between grey rooms that are alike.",
      "形も向きも同じ灰色の部屋で、線の形が違います。",
    ],
    shEndpoint: ["The line does not end at two circles.", "線の両端が2つの丸になっていません。"],
    bkNoLine: ["The line misses a grey room.", "線の通らない灰色の部屋があります。"],
    xEndsTouch: ["The two ends of the line touch.", "線の両端が接しています。"],
    xDifferentLines: [
      "With the walls inside them left aside, grey rooms that are alike have different lines.",
      "部屋の中の壁を除いて見ると、同じ形の灰色の部屋で線の形が違います。",
    ],
    xGreyInPart: ["A room is grey only in part.", "一部だけが灰色の部屋があります。"],
  },
};
