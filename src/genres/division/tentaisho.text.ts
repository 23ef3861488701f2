import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Tentai Show", ja: "天体ショー" },
  description: {
    en: "Divide the board into regions that each hold one star. A region looks the same after half a turn about its star, and no wall runs through a star.",
    ja: "星が1つずつ入るように盤面を分けます。どの領域も、星を中心に半回転すると同じ形になります。境界線は星の上を通りません。",
  },
  shared: [m.bdPassStar, m.bkNoStar, m.bkNotSymSt, m.bkPlStar],
  messages: {
    xStarInHole: ["A star touches a cell that is no part of the board.", "星が盤面の外のマスにかかっています。"],
  },
};
