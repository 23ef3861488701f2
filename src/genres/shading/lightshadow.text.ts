import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Light and Shadow", ja: "Light and Shadow" },
  description: {
    en: "Mark every empty cell as shaded or as unshaded; a clue keeps the colour of its cell. Each area of one colour holds exactly one clue, and a number is its area's size.",
    ja: "空いているマスをすべて黒マスか白マスに決めます。ヒントのマスの色は変えられません。同じ色のかたまりはどれもヒントをちょうど1つ含み、数字はそのかたまりのマス数です。",
  },
  shared: [m.bkNumGe2, m.bkSizeGt, m.bkSizeLt, m.bkNoNum, m.ceEmpty, m.xClueChanged, m.xNumberRange],
  messages: {
    ceEmpty: [
      "A cell is marked neither as shaded nor as unshaded.",
      "黒マスにも白マスにもなっていないマスがあります。",
    ],
  },
};
