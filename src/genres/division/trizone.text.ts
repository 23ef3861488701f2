import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Trizone", ja: "サントイッチ" },
  description: {
    en: "Shade some cells, no two of which share a side, and divide the others into regions of three cells. Numbers stay unshaded. Each region holds one, which counts the shaded cells that share a side with the region.",
    ja: "辺で接しないようにいくつかのマスを黒く塗り、残りを3マスずつの領域に分けます。数字のマスは塗りません。どの領域にも数字が1つ入り、その領域に辺で接する黒マスの数を表します。",
  },
  flags: { g: { en: "A region needs no number.", ja: "数字のない領域があってもかまいません。" } },
  shared: [m.csAdjacent, m.bkNumGe2, m.bkNoNum, m.nmShadeNe, m.bkSizeGt3, m.xClueShaded, m.bkSizeLt3, m.bkUnshade],
  messages: {
    bkSizeLt3: ["A region has only two cells.", "領域が2マスしかありません。"],
    nmShadeNe: [
      "A number differs from the count of shaded cells beside its region.",
      "数字が、領域に接する黒マスの数と違います。",
    ],
  },
};
