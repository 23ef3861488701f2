import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Kurochute", ja: "クロシュート" },
  description: {
    en: "Shade cells so that none share a side and the unshaded cells stay connected. A clue stays unshaded. Of the cells in its row and column that are as many steps away as its number says, exactly one is shaded.",
    ja: "黒マスが辺で接さず、白マスがひとつながりになるように塗ります。ヒントのマスは塗りません。数字から上下左右にその数だけ離れたマスのうち、ちょうど1つが黒マスです。",
  },
  shared: [m.brNoShade, m.csAdjacent, m.cuDivideRB, m.xClueShaded],
  messages: {
    nmShootShadeNe1: [
      "A number does not have exactly one shaded cell at its distance.",
      "数字の分だけ離れた黒マスがちょうど1つではありません。",
    ],
  },
};
