import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Snake Pit", ja: "Snake Pit" },
  description: {
    en: "Fill all but the black cells with snakes: paths of two cells or more that never touch themselves, not even at a corner. A number is the length of its snake, and snakes of one length never share a side. A circle is an end of a snake, and a grey cell is none. Given walls lie between snakes. Answer with numbers, walls or both.",
    ja: "黒マス以外をヘビで埋めます。ヘビは2マス以上の一本道で、自分の体とは角でも接しません。数字はそのヘビの長さで、同じ長さのヘビは辺で接しません。丸はヘビの端で、灰色のマスは端になりません。最初からある境界線はヘビの境目になります。数字と境界線のどちらで答えてもかまいません。",
  },
  shared: [
    m.bkSizeLt,
    m.bsSameNum,
    m.bkSizeGt,
    m.bdUnused,
    m.xNumberRange,
    m.xClueChanged,
    m.xRegionParted,
    m.xNumberOnBlock,
    m.bkMixedNum,
    m.nmSame2x2,
  ],
  messages: {
    nmEqOne: ["A snake is only one cell long.", "1マスだけのヘビがあります。"],
    nmSame2x2: ["A snake fills a 2×2 square.", "ヘビが2×2のかたまりになっています。"],
    nmBranch: ["A snake forks.", "ヘビが枝分かれしています。"],
    nmLoop: ["A snake closes into a ring.", "ヘビが輪になっています。"],
    nmDiag: ["A snake meets itself at a corner.", "ヘビが自分の体と角で接しています。"],
    nmEndpoint: ["A snake goes on through a circle.", "丸がヘビの途中にあります。"],
    nmMidpoint: ["A snake ends in a grey cell.", "灰色のマスがヘビの端になっています。"],
    bsSameNum: ["Two snakes of the same length share a side.", "同じ長さのヘビが辺で接しています。"],
    xHiddenSnake: [
      "A region is no snake that fits its circles and grey cells.",
      "丸や灰色のマスに合うヘビになっていない領域があります。",
    ],
  },
};
