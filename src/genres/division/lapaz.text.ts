import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "La Paz", ja: "La Paz" },
  description: {
    en: "Shade some cells, no two of which share a side, and divide the others into dominoes. Each number lies in a domino. In a horizontal one it counts the shaded cells of its row, and in a vertical one those of its column, as far as a hole.",
    ja: "辺で接しないようにいくつかのマスを黒く塗り、残りを2マスずつの領域に分けます。数字は必ず領域に入り、横長の領域ならその行の、縦長の領域ならその列の黒マスの数を表します。盤面の穴の先は数えません。",
  },
  flags: {
    l: {
      en: "A number may be shaded, and then says nothing.",
      ja: "数字のマスも塗ることができ、塗った数字は意味を持ちません。",
    },
  },
  shared: [m.csAdjacent, m.nmShadeNe, m.xClueShaded, m.bkSizeGt2, m.bkUnshade],
  messages: {
    nmLt1: ["A number lies in no domino.", "数字が2マスの領域に入っていません。"],
    nmShadeNe: [
      "A number differs from the count of shaded cells in the line of its domino.",
      "数字が、領域の向きの列にある黒マスの数と違います。",
    ],
    bkSizeGt2: ["A region has more than two cells.", "領域が3マス以上あります。"],
    xClueShaded: ["A cell that is no part of the board is shaded.", "盤面にないマスが黒マスになっています。"],
  },
};
