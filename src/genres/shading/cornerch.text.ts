import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Corner Chain", ja: "隅角チェーン" },
  description: {
    en: "Shade cells without a clue, so that the areas of unshaded cells all hang together at their corners. An area is a rectangle if its size is even, and is none if it is odd. A number is the size of its area, which may hold any count of clues.",
    ja: "白マスのかたまりがすべて角でひとつながりになるように、ヒントのないマスを塗ります。かたまりは、マス数が偶数なら長方形、奇数なら長方形以外です。数字はそのかたまりのマス数で、1つのかたまりにヒントがいくつあっても構いません。",
  },
  shared: [m.bkSizeNe, m.xClueShaded, m.cuRect, m.csDivide8, m.cuNotRect],
  messages: {
    cuNotRect: [
      "An unshaded area of even size is no rectangle.",
      "マス数が偶数の白マスのかたまりが、長方形になっていません。",
    ],
    cuRect: [
      "An unshaded area of odd size is a rectangle.",
      "マス数が奇数の白マスのかたまりが、長方形になっています。",
    ],
  },
};
