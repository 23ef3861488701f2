import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Nurikabe", ja: "ぬりかべ" },
  description: {
    en: "Shade a connected sea that fills no 2×2 square. Each island of unshaded cells holds one clue, and a number is its island's size.",
    ja: "2×2を埋めない、ひとつながりの黒マスの海を作ります。白マスの島はどれもヒントを1つ含み、数字はその島のマス数です。",
  },
  shared: [m.cs2x2, m.bkNoNum, m.csDivide, m.bkNumGe2, m.bkSizeNe, m.xClueShaded],
};
