import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Wafusuma", ja: "和フスマ" },
  description: {
    en: "Cut the board into regions so that each circle lies between two, and its number is their sizes added up. A number in a cell is the size of its region. Regions of the same size never share a side. Answer with numbers, walls or both.",
    ja: "どの丸も2つの領域の境目にくるように盤面を分けます。丸の数字は両側の領域のマス数を足した数で、マスの数字はその領域のマス数です。同じマス数の領域は辺で接しません。数字と境界線のどちらで答えてもかまいません。",
  },
  shared: [
    m.bkSizeLt,
    m.bsSameNum,
    m.bkSizeGt,
    m.bdUnused,
    m.xNumberRange,
    m.xClueChanged,
    m.xRegionParted,
    m.bkMixedNum,
    m.nmSumNe,
    m.xHiddenSum,
  ],
  messages: {
    bsSameNum: ["Two regions of the same size share a side.", "同じマス数の領域が辺で接しています。"],
    nmSumNe: [
      "The sizes of the regions beside a circle do not add up to its number.",
      "丸の両側の領域のマス数を足しても、その数字になりません。",
    ],
    bdUnusedCircle: ["A circle has the same region on both sides.", "丸の両側が同じ領域です。"],
    xHiddenSum: [
      "A circle of 0, or one beside a question mark, is not the sum of its regions' sizes.",
      "0の丸か「?」の隣の丸が、両側の領域のマス数の和と合いません。",
    ],
  },
};
