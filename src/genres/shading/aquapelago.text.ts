import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Aquapelago", ja: "Aquapelago" },
  description: {
    en: "Shade cells so that none share a side; clue cells count as shaded. The unshaded cells stay connected and fill no 2×2 square. Shaded cells that touch at corners form a group, and a number is the size of its group.",
    ja: "黒マスが辺で接しないように塗ります。ヒントのマスも黒マスです。白マスはひとつながりになり、2×2を埋めません。数字は、そのマスから斜めにつながる黒マスの数で、そのマス自身も数えます。",
  },
  shared: [m.csAdjacent, m.cuDivideRB, m.bkSizeGt, m.bkSizeLt, m.cu2x2, m.xNumberRange],
  messages: {
    nmMixed: ["A diagonal group holds different numbers.", "斜めにつながる黒マスに違う数字が混ざっています。"],
    bkSizeGt: ["A diagonal group has more cells than its number.", "斜めにつながる黒マスが数字より多いです。"],
    bkSizeLt: ["A diagonal group has fewer cells than its number.", "斜めにつながる黒マスが数字より少ないです。"],
  },
};
