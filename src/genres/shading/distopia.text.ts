import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Distopia", ja: "Distopia" },
  description: {
    en: "Place some pieces of the bank, each at most once, turned or mirrored as needed. Pieces never touch, not even at a corner, and cover no clue. From a number, look in four directions for the nearest piece. The number is that distance, times the count of directions that have a piece so near. A 0 sees no piece.",
    ja: "用意されたピースのいくつかを、それぞれ1回まで置きます。回転や裏返しは自由です。ピースどうしは斜めにも接さず、ヒントのマスには置きません。数字は、そのマスから上下左右を見て最も近いピースまでの距離に、その距離にピースがある方向の数を掛けたものです。0からはピースが見えません。",
  },
  flags: {
    t: {
      en: "Pieces may cover clues. A clue does not see its own cell.",
      ja: "ヒントのマスにもピースを置けます。ヒントは自分のマスを数えません。",
    },
  },
  shared: [m.bankGt, m.shDiag, m.bankInvalid, m.csOnArrow, m.arNoShade, m.arDistance],
  messages: {
    csOnArrow: ["A piece covers a clue.", "ピースがヒントのマスを覆っています。"],
    shDiag: ["Two pieces touch at a corner.", "ピースどうしが斜めに接しています。"],
    arDistance: [
      "A number differs from the sum of the distances to its nearest pieces.",
      "数字が、最も近いピースまでの距離の合計と合いません。",
    ],
    arNoShade: ["A number has no piece in its row or column.", "数字と同じ行にも列にもピースがありません。"],
  },
};
