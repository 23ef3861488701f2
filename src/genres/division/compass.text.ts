import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Compass", ja: "Compass" },
  description: {
    en: "Divide the board into regions with one compass each. The number at the top of a compass counts the cells of its region in all the rows above it, and likewise for the other three sides.",
    ja: "盤面を、コンパスが1つずつ入る領域に分けます。コンパスの上の数字は、その領域のうちコンパスより上の行にあるマスの数です。下、左、右の数字も同じように数えます。",
  },
  shared: [m.bkNoNum, m.ceDirection, m.bkNumGe2, m.bdDeadEnd, m.xNumberOnBlock],
  messages: {
    ceDirection: [
      "A number differs from the count of its region's cells on that side of the compass.",
      "数字が、コンパスから見てその側にある領域のマスの数と合いません。",
    ],
  },
};
