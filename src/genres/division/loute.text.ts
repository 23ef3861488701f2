import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "L-route", ja: "エルート" },
  description: {
    en: "Divide the board into L shapes one cell wide. A circle lies where its L bends. An arrow lies at an end of its L and points to the bend. A question mark may lie anywhere.",
    ja: "盤面を幅1マスのL字形に分けます。丸はL字の曲がり角にあります。矢印はL字の端にあり、曲がり角を指します。「?」はどこにあってもかまいません。",
  },
  shared: [m.arBlkEdge, m.arNotPtCnr, m.ciNotOnCnr, m.bdDeadEnd, m.bkNotLshape, m.xArrowOffBoard],
};
