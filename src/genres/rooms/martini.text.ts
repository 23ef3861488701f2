import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Martini", ja: "マティーニ" },
  description: {
    en: "Shade at most one connected block in each room, covering every black circle and no white one. Blocks never share a side across a wall, and are all connected through their corners. A number counts the white circles in its area of unshaded cells, which walls do not part.",
    ja: "各部屋に、つながった黒マスのブロックを1つまで作ります。黒丸は塗り、白丸は塗りません。ブロックは境界線をはさんで辺で接さず、すべて角でひとつながりになります。数字は、境界線に関係なくつながった白マスの中にある白丸の数です。",
  },
  shared: [m.circleShade, m.cbShade, m.circleUnshade, m.bkSizeLt, m.bkShadeDivide, m.bkSizeGt, m.csDivide],
  messages: {
    bkSizeLt: [
      "An unshaded area has fewer white circles than a number in it says.",
      "白マスのかたまりの白丸が数字より少ないです。",
    ],
    bkSizeGt: [
      "An unshaded area has more white circles than a number in it says.",
      "白マスのかたまりの白丸が数字より多いです。",
    ],
    csDivide: [
      "The blocks are not all connected through their corners.",
      "ブロックが角でひとつながりになっていません。",
    ],
  },
};
