import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Symmetry Area", ja: "シンメトリーエリア" },
  description: {
    en: "Cut the board into regions that each look the same after half a turn. A number is the size of its region, which may hold any count of numbers. Regions of the same size never share a side. Given walls lie between regions. Answer with numbers, walls or both.",
    ja: "盤面を、半回転しても同じ形になる領域に分けます。数字はその領域のマス数で、1つの領域に数字はいくつあってもかまいません。同じマス数の領域は辺で接しません。最初からある境界線は領域の境目になります。数字と境界線のどちらで答えてもかまいません。",
  },
  flags: { t: { en: "No region has more than three cells.", ja: "領域は3マスまでです。" } },
  shared: [
    m.bkSizeLt,
    m.bsSameNum,
    m.bkSizeGt,
    m.bdUnused,
    m.xNumberRange,
    m.xClueChanged,
    m.xRegionParted,
    m.bkSizeGt3,
    m.bkMixedNum,
  ],
  messages: {
    bsSameNum: ["Two regions of the same size share a side.", "同じマス数の領域が辺で接しています。"],
    bkNotSymmRoom: ["A region does not look the same after half a turn.", "点対称でない領域があります。"],
  },
};
