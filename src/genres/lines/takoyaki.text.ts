import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Takoyaki", ja: "たこ焼き" },
  description: {
    en: "Cover the white cells with lines that never branch, cross or close. Put three circles on each line: one on either end and one in between, no two of them in the same row or column. Circles never share a side, and a number counts those that share a side with it.",
    ja: "枝分かれも交差もせず輪にもならない線で、白いマスをすべて埋めます。どの線にも、両端と途中の1か所に合わせて3つの丸を置き、その3つは行も列もすべて違います。丸どうしは辺で接せず、数字は上下左右にある丸の数です。",
  },
  shared: [
    m.lnBranch,
    m.lnCross,
    m.lnOnShade,
    m.csAdjacent,
    m.nmShadeGt,
    m.nmDupRow,
    m.nmShadeLt,
    m.ceEmpty,
    m.csGt1,
    m.csLt1,
    m.cuEndpoint,
    m.laLoop,
  ],
  messages: {
    lnOnShade: ["A black cell has a line or a circle.", "黒マスに線か丸があります。"],
    csAdjacent: ["Two circles share a side.", "丸どうしが辺で接しています。"],
    csGt1: ["A line has several circles between its ends.", "線の途中に丸が2つ以上あります。"],
    nmShadeGt: ["A number has too many circles beside it.", "数字の隣の丸が多すぎます。"],
    nmDupRow: ["Two circles of one line lie in the same row or column.", "同じ線の2つの丸が同じ行か列にあります。"],
    csLt1: ["A line lacks a circle between its ends.", "線の途中に丸がありません。"],
    nmShadeLt: ["A number has too few circles beside it.", "数字の隣の丸が足りません。"],
    ceEmpty: ["No line visits a white cell.", "線の通らない白いマスがあります。"],
  },
};
