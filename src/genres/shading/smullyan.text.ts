import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Smullyanic Dynasty", ja: "スマリヤンの王朝" },
  description: {
    en: "Shade cells so that none share a side and the unshaded cells stay connected. A number speaks of the shaded cells among its own and the eight around it. Unshaded, it gives their count. Shaded, it must be wrong.",
    ja: "黒マスが辺で接さず、白マスがひとつながりになるように塗ります。数字は、そのマスと周りの8マスにある黒マスの数を表します。白マスの数字は正しく、黒マスの数字は必ず間違っています。",
  },
  shared: [m.brNoShade, m.csAdjacent, m.cuDivideRB, m.nmShadeGt, m.nmShadeEq],
  messages: {
    nmShadeGt: [
      "An unshaded number differs from the count of shaded cells around it.",
      "白マスの数字が周りの黒マスの数と合いません。",
    ],
  },
};
