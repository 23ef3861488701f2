import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Topo", ja: "Topo" },
  description: {
    en: "Cut the board into regions, and write a height of 0 or more in each. Regions that share a side differ in height by one, and the lines between regions never fork or cross. A given line lies between two regions, and its number is halfway between their heights. Different numbers need no line between them.",
    ja: "盤面を領域に分け、それぞれに0以上の高さを書き入れます。辺で接する領域の高さは1だけ違い、領域の境界線は枝分かれも交差もしません。最初からある線は領域の境目で、その数は両側の高さのちょうど中間です。違う数字の間の線は省いてかまいません。",
  },
  shared: [m.lnBranch, m.bdUnused, m.bkNoNum, m.xClueChanged, m.xRegionParted, m.bkMixedNum],
  messages: {
    lnBranch: ["The lines between regions fork or cross.", "領域の境界線が枝分かれか交差をしています。"],
    nmAverageNe: [
      "A line's number is not halfway between the heights beside it.",
      "線の数が両側の高さの中間になっていません。",
    ],
    bkConsecutive: [
      "Two regions that share a side do not differ in height by one.",
      "辺で接する領域の高さの差が1ではありません。",
    ],
    xHiddenAverage: [
      "A line's number does not fit the heights beside a question mark.",
      "「?」の隣の線の数が両側の高さと合いません。",
    ],
  },
};
