import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Hanare-gumi", ja: "はなれ組" },
  description: {
    en: "Write one number in each room: the count of its cells. Between a number and the next in its row or column lie as many empty cells as the two differ by.",
    ja: "どの部屋にも、そのマス数を表す数字を1つだけ入れます。同じ行や列で次の数字までの間にある空きマスの数は、2つの数字の差と同じにします。",
  },
  shared: [m.bkNumGe2, m.bkSizeNe, m.bkNoNum, m.xClueChanged],
  messages: {
    bkNumGe2: ["A room holds more than one number.", "部屋に数字が2つ以上あります。"],
    bkNoNum: ["A room has no number.", "数字のない部屋があります。"],
    nmDiffDistNe: [
      "The gap between two numbers is not their difference.",
      "2つの数字の間のマス数が、その差と合いません。",
    ],
  },
};
