import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Edamame", ja: "えだまめ" },
  description: {
    en: "Place straight bars, one cell wide, that cover no clue. Put three circles in each: one on either end and one in between. No circle lies elsewhere, and a number counts those that share a side with it. The cells outside the bars are all connected. A bar is drawn as a line through its cells, with a mark on both ends.",
    ja: "ヒントのマスを避けて、幅1のまっすぐな棒を置きます。どの棒にも、両端と途中の1か所に合わせて3つの丸を入れます。棒の外に丸はなく、数字は上下左右にある丸の数です。棒のないマスは全体がひとつながりになります。棒はマスを通る線で表し、両端に印を付けます。",
  },
  shared: [m.laCurve, m.nmShadeGt, m.cuDivide, m.nmShadeLt, m.xLineOnClue, m.ceNoEnd, m.csGt1, m.csLt1, m.cuEndpoint],
  messages: {
    laCurve: ["A bar bends, or overlaps another.", "棒が曲がっているか、ほかの棒と重なっています。"],
    nmShadeGt: ["A number has too many circles beside it.", "数字の隣の丸が多すぎます。"],
    csGt1: ["A bar has several circles between its ends.", "棒の途中に丸が2つ以上あります。"],
    cuDivide: ["The cells outside the bars are in several pieces.", "棒のないマスがいくつかに分かれています。"],
    nmShadeLt: ["A number has too few circles beside it.", "数字の隣の丸が足りません。"],
    cuEndpoint: ["A bar ends without a circle.", "棒の端に丸がありません。"],
    csLt1: ["A bar lacks a circle between its ends.", "棒の途中に丸がありません。"],
    csNotOnLine: ["A circle lies outside the bars.", "棒の外に丸があります。"],
    xLineOnClue: ["A bar covers a clue cell.", "棒がヒントのマスに重なっています。"],
  },
};
