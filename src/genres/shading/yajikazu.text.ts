import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Yajisan-Kazusan", ja: "やじさんかずさん" },
  description: {
    en: "Shade cells so that none share a side and the unshaded cells stay connected. An unshaded number counts the shaded cells in the direction of its arrow. A clue may be shaded, and then says nothing.",
    ja: "黒マスが辺で接さず、白マスがひとつながりになるように塗ります。白マスの数字は、矢印の先にある黒マスの数です。ヒントのマスは塗っても構いません。塗ったヒントは意味を失います。",
  },
  shared: [m.brNoShade, m.csAdjacent, m.cuDivideRB, m.anShadeNe],
};
