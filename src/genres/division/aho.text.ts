import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Aho-ni-Narikire", ja: "アホになり切れ" },
  description: {
    en: "Divide the board into regions with one circle each. A number is its region's size. A region whose size is a multiple of 3 is an L: a rectangle with a smaller one cut from a corner. Any other is a rectangle.",
    ja: "盤面を、丸を1つずつ含む領域に分けます。数字はその領域のマス数です。マス数が3の倍数の領域は、長方形の1つの角から小さな長方形を除いたL字形にします。それ以外の領域は長方形にします。",
  },
  shared: [m.bkNoNum, m.bkNumGe2, m.bkSizeNe, m.bdDeadEnd, m.xNumberRange],
  messages: {
    bkNotRect3: [
      "A region is no rectangle, though its size is no multiple of 3.",
      "マス数が3の倍数でない領域が長方形になっていません。",
    ],
    bkNotLshape3: [
      "A region is no L, though its size is a multiple of 3.",
      "マス数が3の倍数の領域がL字形になっていません。",
    ],
  },
};
