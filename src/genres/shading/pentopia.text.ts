import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Pentopia", ja: "Pentopia" },
  description: {
    en: "Place some pieces of the bank, each at most once, turned or mirrored as needed. Pieces never touch, not even at a corner, and cover no clue. Of the four directions from a clue, its arrows show exactly those in which a piece is nearest. A question mark shows nothing.",
    ja: "用意されたピースのいくつかを、それぞれ1回まで置きます。回転や裏返しは自由です。ピースどうしは斜めにも接さず、ヒントのマスには置きません。矢印は、そのマスから上下左右を見て、ピースが最も近くにある方向をすべて示します。「?」は何も示しません。",
  },
  flags: {
    t: {
      en: "Pieces may cover clues. A clue does not see its own cell.",
      ja: "ヒントのマスにもピースを置けます。ヒントは自分のマスを数えません。",
    },
  },
  shared: [m.bankGt, m.shDiag, m.bankInvalid, m.csOnArrow, m.arNoShade, m.arDistanceGt, m.arDistanceNe, m.xNoArrow],
  messages: {
    csOnArrow: ["A piece covers a clue.", "ピースがヒントのマスを覆っています。"],
    shDiag: ["Two pieces touch at a corner.", "ピースどうしが斜めに接しています。"],
    arNoShade: ["An arrow points at no piece.", "矢印の先にピースがありません。"],
  },
};
