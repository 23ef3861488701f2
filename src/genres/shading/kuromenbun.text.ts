import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Kuromenbun", ja: "クロメンブン" },
  description: {
    en: "Shade cells so that they and the given walls part the unshaded cells into regions with at most one clue each. A clue stays unshaded, and its number counts the shaded cells that share a side with its region, even across a wall.",
    ja: "黒マスと境界線で区切られた白マスの領域に、ヒントが2つ以上入らないように塗ります。ヒントのマスは塗りません。数字は、その領域に辺で接する黒マスの数です。境界線をはさんで接する黒マスも数えます。",
  },
  shared: [m.bkNumGe2, m.xClueShaded, m.nmShadeGt, m.nmShadeLt],
  messages: {
    nmShadeGt: ["More shaded cells border a region than its number says.", "領域に接する黒マスが数字より多いです。"],
    nmShadeLt: ["Fewer shaded cells border a region than its number says.", "領域に接する黒マスが数字より少ないです。"],
  },
};
