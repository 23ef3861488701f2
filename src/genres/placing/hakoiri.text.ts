import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Hakoiri-masashi", ja: "はこいり○△□" },
  description: {
    en: "Put one circle, one triangle and one square in each room. Equal shapes never touch, not even at a corner, and the cells with shapes are all connected.",
    ja: "どの部屋にも○、△、□を1つずつ入れます。同じ記号どうしは斜めにも接さず、記号の入ったマスは全体がひとつながりになります。",
  },
  shared: [m.nmAround, m.bkDupNum, m.nmDivide, m.xNumberRange, m.xClueChanged, m.xHiddenNumber, m.bkNumGt3, m.bkNumLt3],
  messages: {
    nmAround: ["Two equal shapes share a side or a corner.", "同じ記号が辺や角で接しています。"],
    bkDupNum: ["A shape repeats in a room.", "部屋で同じ記号が重なっています。"],
    xNumberRange: [
      "A cell holds something that is none of the three shapes.",
      "3つの記号のどれでもないものが入っています。",
    ],
    xHiddenNumber: [
      "Once the question marks are filled in, a shape breaks a rule.",
      "「?」を埋めると、ルールに合わない記号ができます。",
    ],
  },
};
