import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Inaba's Island", ja: "アイランド" },
  description: {
    en: "Shade some cells that have no circle, so that they and the circles together are connected. A number is the total size of the shaded blocks that share a side with its cell; each block counts once.",
    ja: "黒マスと丸のマスを合わせてひとつながりになるように、丸のないマスをいくつか塗ります。数字は、そのマスと辺で接する黒マスのかたまりのマス数の合計です。同じかたまりは1度だけ数えます。",
  },
  shared: [m.brNoShade, m.nmSumSizeNe, m.csDivide, m.xClueShaded],
  messages: {
    csDivide: ["The shaded cells and the circles are in several pieces.", "黒マスと丸がひとつながりになっていません。"],
  },
};
