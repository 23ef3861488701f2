import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Shikaku", ja: "四角に切れ" },
  description: {
    en: "Divide the board into rectangles with one circle each. A number is its rectangle's area.",
    ja: "盤面を、丸を1つずつ含む長方形に分けます。数字はその長方形のマス数です。",
  },
  shared: [m.bkNoNum, m.bkNumGe2, m.bkSizeNe, m.bdDeadEnd, m.xNumberRange, m.bkNotRect],
};
