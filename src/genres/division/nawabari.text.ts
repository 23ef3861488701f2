import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Nawabari", ja: "なわばり" },
  description: {
    en: "Divide the board into rectangles with one number each. A number counts the walls along its cell, the frame included.",
    ja: "盤面を、数字を1つずつ含む長方形に分けます。数字はそのマスの辺にある境界線の本数で、外枠も数えます。",
  },
  shared: [m.bkNotRect, m.bkNoNum, m.bkNumGe2, m.nmBorderNe, m.bdDeadEnd],
};
