import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Mochikoro", ja: "モチコロ" },
  description: {
    en: "Shade some cells without a clue, filling no 2×2 square. The unshaded cells form rectangles, which all hang together at their corners. A rectangle holds at most one clue, and a number is its size.",
    ja: "2×2を埋めないように、ヒントのないマスをいくつか塗ります。白マスのかたまりはどれも長方形で、すべてが角でひとつながりになります。長方形に入るヒントは1つまでで、数字はそのマス数です。",
  },
  shared: [m.brNoShade, m.cs2x2, m.bkNumGe2, m.bkSizeNe, m.xClueShaded, m.csDivide8, m.cuNotRect],
};
