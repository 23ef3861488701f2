import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Slash Pack", ja: "Slash Pack" },
  description: {
    en: "Draw one diagonal in some of the empty cells, to divide the board into regions. Each region holds every number from 1 to the greatest on the board exactly once. A question mark stands for any of them. No diagonal ends in the open.",
    ja: "いくつかの空きマスに対角線を1本ずつ引き、盤面を領域に分けます。どの領域にも、1から盤面で最大の数までが1つずつ入ります。「?」はそのどれかを表します。線が途中で途切れてはいけません。",
  },
  shared: [m.lnOverlap, m.bkDupNum, m.lnDeadEnd, m.xNumberRange],
  messages: {
    lnOverlap: ["A diagonal runs through a clue.", "対角線が数字のマスを通っています。"],
    bkMissingNum: ["A region lacks one of the numbers.", "領域に足りない数字があります。"],
    bkOverNum: ["A region holds too many clues.", "領域に入っている数字が多すぎます。"],
  },
};
