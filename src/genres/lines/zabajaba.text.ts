import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Zabajaba", ja: "ザバジャバ" },
  description: {
    en: "Place blocks of 1×3, 3×1 or 2×2 cells that cover no clue and are all connected through their sides. Two that share a side are of different kinds among these three. A number counts the blocks that reach into the eight cells around it. A block is drawn as a line that joins its cells.",
    ja: "ヒントのマスを避けて1×3、3×1、2×2のブロックを置き、全体が辺でつながるようにします。辺で接する2つは、この3種類のうち違う種類です。数字は周りの8マスにかかるブロックの数です。ブロックはそのマスを結ぶ線で表します。",
  },
  shared: [m.bkNotRect, m.cuDivide, m.xLineOnClue, m.bkSameTouch, m.nmLineGt, m.nmLineLt],
  messages: {
    nmLineGt: ["A number has too many blocks around it.", "数字の周りのブロックが多すぎます。"],
    bkSameTouch: ["Two blocks of one kind share a side.", "同じ種類のブロックが辺で接しています。"],
    bkNotRect: ["A block is none of 1×3, 3×1 and 2×2.", "ブロックが1×3、3×1、2×2のどれでもありません。"],
    cuDivide: ["The blocks are not all connected.", "ブロック全体がひとつながりになっていません。"],
    nmLineLt: ["A number has too few blocks around it.", "数字の周りのブロックが足りません。"],
    xLineOnClue: ["A block covers a clue cell.", "ブロックがヒントのマスに重なっています。"],
  },
};
