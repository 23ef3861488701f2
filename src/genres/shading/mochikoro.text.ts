import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Mochikoro", ja: "モチコロ" },
  description: {
    en: "Shade some cells without a clue, filling no 2×2 square. The unshaded cells form rectangles, which all hang together at their corners. A rectangle holds at most one clue, and a number is its size.",
    ja: "2×2を埋めないように、ヒントのないマスをいくつか塗ります。白マスのかたまりはどれも長方形で、すべてが角でひとつながりになります。長方形に入るヒントは1つまでで、数字はそのマス数です。",
  },
  shared: [m.brNoShade, m.cs2x2, m.bkNumGe2, m.bkSizeNe, m.xClueShaded],
  messages: {
    csDivide8: [
      "The unshaded cells are in several pieces, even counting corners.",
      "白マスが、斜めを含めてもひとつながりになっていません。",
    ],
    cuNotRect: ["An area of unshaded cells is no rectangle.", "白マスのかたまりが長方形になっていません。"],
  },
};
