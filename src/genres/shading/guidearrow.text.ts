import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Guide Arrow", ja: "ガイドアロー" },
  description: {
    en: "Shade empty cells so that no two share a side. The unshaded cells stay connected and form no loop, not even a 2×2 square. An arrow shows the first step of the one way from its cell to the star. A question mark is an arrow of unknown direction.",
    ja: "何もないマスを、辺で接しないように塗ります。白マスはひとつながりで、2×2も含めて輪を作りません。矢印は、そのマスから星へ向かうただ1つの道の最初の一歩を示します。「?」は向きの分からない矢印です。",
  },
  shared: [m.csAdjacent, m.cuDivideRB, m.cuLoop, m.csOnArrow, m.ceDirection],
  messages: {
    xStarTwice: ["The board has more than one star.", "盤面に星が2つ以上あります。"],
  },
};
