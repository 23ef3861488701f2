import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Double Choco", ja: "ダブルチョコ" },
  description: {
    en: "Divide the board into blocks, each made of one white piece and one grey piece of the same shape, turned or mirrored as needed. A number is the size of the piece that it is in.",
    ja: "盤面をブロックに分けます。どのブロックも白の部分と灰色の部分1つずつからなり、2つは回転や裏返しで重なる形です。数字は、その部分のマス数です。",
  },
  shared: [m.bkSubLt2, m.bkSizeLt, m.bkSubGt2, m.bkDifferentShape, m.bkSizeGt, m.bdDeadEnd, m.xNumberRange],
  messages: {
    bkSubLt2: ["A block has only one colour.", "ブロックが1色だけでできています。"],
    bkSubGt2: ["A block has more than two pieces.", "ブロックが3つ以上の部分からできています。"],
    bkDifferentShape: ["The white and grey pieces of a block differ in shape.", "ブロックの白と灰色の形が違います。"],
  },
};
