import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Stairwell", ja: "かいだんしばり" },
  description: {
    en: "Fill the white cells with circles, and with straight bars one cell wide and at least two long. Circles never share a side, and a number counts those that share a side with it. The bars are all connected through their sides. Two that touch differ in length by exactly one, and never lie end to end in one line. A bar is drawn as a line through its cells, with a mark on both ends.",
    ja: "白いマスを、丸と、幅1で長さ2以上のまっすぐな棒で埋めます。丸どうしは辺で接せず、数字は上下左右にある丸の数です。棒は全体が辺でつながります。接する2本は長さがちょうど1違い、一直線に端と端を突き合わせることはありません。棒はマスを通る線で表し、両端に印を付けます。",
  },
  shared: [
    m.laCurve,
    m.lnOnShade,
    m.csAdjacent,
    m.nmShadeGt,
    m.cuDivide,
    m.nmShadeLt,
    m.ceEmpty,
    m.xLineOnClue,
    m.ceNoEnd,
    m.xCircleOnBlock,
  ],
  messages: {
    laCurve: ["A bar bends, or overlaps another.", "棒が曲がっているか、ほかの棒と重なっています。"],
    lnOnShade: ["A bar covers a circle.", "棒が丸に重なっています。"],
    csAdjacent: ["Two circles share a side.", "丸どうしが辺で接しています。"],
    nmShadeGt: ["A number has too many circles beside it.", "数字の隣の丸が多すぎます。"],
    cuDivide: ["The bars cannot all be connected.", "棒全体がひとつながりになりません。"],
    lnEnds: ["Two bars lie end to end.", "2本の棒が端と端を突き合わせています。"],
    lnConsecutive: [
      "Two bars that touch do not differ in length by one.",
      "接する2本の棒の長さの差が1ではありません。",
    ],
    nmShadeLt: ["A number has too few circles beside it.", "数字の隣の丸が足りません。"],
    ceEmpty: ["A white cell has neither a bar nor a circle.", "棒も丸もない白いマスがあります。"],
    xCircleOnBlock: ["A circle lies in a black cell.", "黒マスに丸が置かれています。"],
    xLineOnClue: ["A bar covers a black cell.", "棒が黒マスに重なっています。"],
  },
};
