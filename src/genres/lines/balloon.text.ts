import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Balloon Box", ja: "風船箱" },
  description: {
    en: "Divide the grey cells into rectangular balloons, and draw a wall all round each. One string leads from every balloon over white cells to a number, which gives the balloon's size. Strings fill the white cells, and every number ends one. They do not branch or cross, and none runs beside itself.",
    ja: "灰色のマスを長方形の風船に分け、それぞれを境界線で囲みます。どの風船からも糸が1本、白マスを通って数字まで伸び、数字はその風船のマスの数を表します。糸はすべての白マスを通り、どの数字も1本の糸の端になります。糸は枝分かれも交差もせず、自分自身と隣り合いません。",
  },
  flags: { a: { en: "A string may run beside itself.", ja: "糸は自分自身と隣り合ってもかまいません。" } },
  shared: [
    m.lnBranch,
    m.lnCross,
    m.lcOnNum,
    m.lcIsolate,
    m.bkSizeNe,
    m.bkNotRect,
    m.lnDeadEnd,
    m.ceNoLine,
    m.xNumberOnBlock,
    m.lnAdjacent,
    m.lnHasLoop,
    m.bkNotClosed,
  ],
  messages: {
    lnAdjacent: ["A string runs beside itself.", "糸が自分自身と隣り合っています。"],
    lnNoIce: ["A string has numbers at both ends.", "糸の両端が数字になっています。"],
    lcIsolate: ["A string has grey cells at both ends.", "糸の両端が灰色のマスになっています。"],
    lnHasLoop: ["A string closes into a loop.", "糸が輪になっています。"],
    bkSizeNe: ["A number differs from the size of its balloon.", "数字が風船のマスの数と合いません。"],
    bkNotRect: ["A balloon is no rectangle, or has a wall inside.", "風船が長方形でないか、中に境界線があります。"],
    bkLineGt1: ["A balloon has several strings.", "風船に糸が2本以上ついています。"],
    bkLineLt1: ["A balloon lacks its string.", "風船に糸がついていません。"],
    bkNotClosed: ["The wall round a balloon has a gap.", "風船を囲む境界線が途切れています。"],
    xWallAstray: ["A wall stands between two white cells.", "白マスどうしの間に境界線があります。"],
    xNumberOnBlock: ["A number stands in a grey cell.", "灰色のマスに数字があります。"],
  },
};
