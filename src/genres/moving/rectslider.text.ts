import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";
import { DISTANCE_MESSAGES, moveMessages } from "./moving-words.js";

export const text: GenreText = {
  names: { en: "Rectangle-Slider", ja: "四角スライダー" },
  description: {
    en: "Slide tiles in straight lines that neither cross nor pass through another tile. A number says how far its tile moves, and one without may move any distance or stay. Afterwards the tiles that share sides form solid rectangles of two cells or more.",
    ja: "タイルをまっすぐに動かします。動かした線は交差せず、ほかのタイルも通りません。数字は動かすマス数で、数字のないタイルは何マス動かしても、動かさなくてもかまいません。動かした後、辺でつながるタイルは、どれも2マス以上の長方形になります。",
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
    m.csNotRect,
    m.nmNoMove,
    m.bkSize1,
  ],
  messages: {
    ...moveMessages("tile", "tiles", "タイル"),
    ...DISTANCE_MESSAGES,
    csNotRect: ["A group of tiles is no rectangle.", "タイルのかたまりが長方形になっていません。"],
    bkSize1: ["A tile ends up alone.", "1つだけで孤立したタイルがあります。"],
  },
};
