import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Nanro", ja: "ナンロー" },
  description: {
    en: "Write numbers in some cells, at least one in each room. Each says how many cells of its room have a number. Equal numbers never share a side across a wall. The numbers are all connected, and fill no 2×2 square.",
    ja: "どの部屋にも1つ以上の数字を入れます。数字は、その部屋で数字の入るマスの数です。同じ数字が境界線をはさんで隣り合ってはいけません。数字は全体がひとつながりで、2×2を埋めません。",
  },
  shared: [m.bkPlNum, m.nmDivide, m.bkNoNum, m.xClueChanged, m.xHiddenNumber, m.nmCountGt, m.nmCountLt],
  messages: {
    nm2x2: ["Numbers fill a 2×2 square.", "数字が2×2を埋めています。"],
    cbSameNum: ["Equal numbers touch across a wall.", "同じ数字が境界線をはさんで接しています。"],
    bkPlNum: ["A room holds different numbers.", "部屋に違う数字が混ざっています。"],
    nmCountGt: [
      "A room has more numbered cells than its number says.",
      "部屋で数字の入ったマスが、その数字より多いです。",
    ],
    nmCountLt: [
      "A room has fewer numbered cells than its number says.",
      "部屋で数字の入ったマスが、その数字より少ないです。",
    ],
    bkNoNum: ["A room has no number.", "数字のない部屋があります。"],
  },
};
