import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Square Jam", ja: "Square Jam" },
  description: {
    en: "Divide the board into squares, no four of which meet at a corner. A number is the side of its square, which may hold any count of numbers.",
    ja: "盤面を正方形に分けます。4つの正方形が1つの角に集まってはいけません。数字はその正方形の1辺の長さです。1つの正方形に数字はいくつあってもかまいません。",
  },
  shared: [m.bdCross, m.bkNotSquare, m.bdDeadEnd, m.xNumberRange, m.bkSideNe],
};
