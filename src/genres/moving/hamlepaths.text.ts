import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";
import { DISTANCE_MESSAGES, moveMessages } from "./moving-words.js";

export const text: GenreText = {
  names: { en: "Hamle Paths", ja: "Hamle Paths" },
  description: {
    en: "Slide tiles in straight lines that neither cross nor pass through another tile. A number says how far its tile moves, and one without may move any distance or stay. Afterwards no two tiles share a side, and the cells without one are connected.",
    ja: "タイルをまっすぐに動かします。動かした線は交差せず、ほかのタイルも通りません。数字は動かすマス数で、数字のないタイルは何マス動かしても、動かさなくてもかまいません。動かした後、タイルどうしは辺で接せず、タイルのないマスはひとつながりになります。",
  },
  shared: [
    m.lnBranch,
    m.lnCross,
    m.nmConnected,
    m.laOnNum,
    m.laIsolate,
    m.brNoLine,
    m.laCurve,
    m.laLenNe,
    m.csAdjacent,
    m.cuDivide,
    m.nmNoMove,
  ],
  messages: {
    ...moveMessages("tile", "tiles", "タイル"),
    ...DISTANCE_MESSAGES,
    csAdjacent: ["Two tiles end up side by side.", "タイルどうしが辺で接しています。"],
    cuDivide: ["The tiles cut off some free cells.", "タイルが空きマスを分断しています。"],
  },
};
