import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Wittgenstein Briquet", ja: "デスクプレース" },
  description: {
    en: "Place straight bars of three cells that cover no clue and do not overlap. A number counts the cells beside it that a bar covers. The cells outside the bars, clues included, are all connected. A bar is drawn as a line through its cells, with a mark on both ends.",
    ja: "ヒントのマスを避け、重ならないように、長さ3のまっすぐな棒を置きます。数字は上下左右のうち棒のあるマスの数です。棒のないマスは、ヒントのマスも含めて全体がひとつながりになります。棒はマスを通る線で表し、両端に印を付けます。",
  },
  shared: [m.cuDivide, m.laCurve, m.xLineOnClue, m.ceNoEnd, m.nmLineGt, m.nmLineLt],
  messages: {
    nmLineGt: ["A number has too many bars beside it.", "数字の隣の棒が多すぎます。"],
    cuDivide: ["The cells outside the bars are in several pieces.", "棒のないマスがいくつかに分かれています。"],
    laCurve: ["A bar bends, or overlaps another.", "棒が曲がっているか、ほかの棒と重なっています。"],
    lnLengthNe3: ["A bar is not three cells long.", "棒の長さが3ではありません。"],
    nmLineLt: ["A number has too few bars beside it.", "数字の隣の棒が足りません。"],
    xLineOnClue: ["A bar covers a clue cell.", "棒がヒントのマスに重なっています。"],
  },
};
