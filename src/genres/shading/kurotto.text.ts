import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Kurotto", ja: "クロット" },
  description: {
    en: "Shade some cells that have no circle. A number is the total size of the shaded blocks that share a side with its cell; each block counts once.",
    ja: "丸のないマスをいくつか塗ります。数字は、そのマスと辺で接する黒マスのかたまりのマス数の合計です。同じかたまりは1度だけ数えます。",
  },
  shared: [m.brNoShade, m.nmSumSizeNe, m.xClueShaded],
};
