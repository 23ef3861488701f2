import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Subomino", ja: "Subomino" },
  description: {
    en: "Divide the white cells into regions. A number is the size of its region, which may hold any count of numbers. Of two regions that share a side, neither can be slid, without turning, to lie wholly within the other.",
    ja: "白マスを領域に分けます。数字はその領域のマス数で、1つの領域に数字はいくつあってもかまいません。辺で接する2つの領域は、向きを変えずにずらしても、一方がもう一方の中に収まりません。",
  },
  shared: [m.bkSizeNe, m.bdDeadEnd, m.xNumberRange, m.xNumberOnBlock],
  messages: {
    bkOverlap: ["A region can be slid to lie within its neighbour.", "ずらすと隣の領域の中に収まる領域があります。"],
  },
};
