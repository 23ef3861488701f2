import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Norinuri", ja: "海苔ぬり" },
  description: {
    en: "Shade blocks of exactly two cells. Each island of unshaded cells holds one clue, and a number is its island's size. Clues stay unshaded.",
    ja: "黒マスのかたまりがどれも2マスになるように塗ります。白マスの島はどれもヒントを1つ含み、数字はその島のマス数です。ヒントのマスは塗りません。",
  },
  shared: [m.csGt2, m.csLt2, m.bkNoNum, m.bkNumGe2, m.bkSizeNe, m.xClueShaded],
};
