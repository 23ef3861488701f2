import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Nuri-uzu", ja: "ぬりうず" },
  description: {
    en: "Shade cells that no star touches. Each area of unshaded cells holds exactly one star, and looks the same after half a turn about it. No 2×2 square is all shaded or all unshaded.",
    ja: "星のかからないマスを塗ります。白マスの領域にはそれぞれ星がちょうど1つ入り、その星を中心に半回転しても同じ形になります。黒マスも白マスも2×2を埋めてはいけません。",
  },
  flags: { c: { en: "The shaded cells are all connected.", ja: "黒マスはひとつながりになります。" } },
  shared: [m.cs2x2, m.cu2x2, m.csDivide, m.bdPassStar, m.bkNoStar, m.bkNotSymSt, m.bkPlStar],
  messages: {
    bdPassStar: ["A star touches a shaded cell.", "星が黒マスにかかっています。"],
    bkNoStar: ["An unshaded area has no star.", "星のない白マスの領域があります。"],
    bkNotSymSt: [
      "An unshaded area is not symmetric about its star.",
      "白マスの領域が星について点対称になっていません。",
    ],
    bkPlStar: ["An unshaded area has more than one star.", "白マスの領域に星が2つ以上あります。"],
    xStarOnCorner: [
      "A star lies on a corner, where no area can hold it.",
      "星がマスの角にあり、どの領域にも入れられません。",
    ],
  },
};
