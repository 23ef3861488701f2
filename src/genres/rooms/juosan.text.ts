import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Juosan", ja: "縦横さん" },
  description: {
    en: "Draw a vertical or a horizontal bar in every cell. No three bars lie parallel, side by side. A number counts the bars of its room that run the commoner way, or either way if they tie.",
    ja: "すべてのマスに縦か横の棒を1本引きます。棒は平行に3本続けて並びません。数字は、その部屋の縦棒と横棒のうち多いほう（同数ならその数）の本数です。",
  },
  shared: [m.xRoomNumbers, m.ceNoBar],
  messages: {
    baParaGe3: ["Three parallel bars lie side by side.", "平行な棒が3本続けて並んでいます。"],
    bkMajorBarGt: ["A room has more bars of one direction than its number.", "部屋の同じ向きの棒が数字より多いです。"],
    bkMajorBarLt: [
      "A room has fewer bars of each direction than its number.",
      "部屋の縦棒も横棒も数字より少ないです。",
    ],
  },
};
