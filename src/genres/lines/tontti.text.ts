import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Tonttiraja", ja: "Tonttiraja" },
  description: {
    en: "Draw lines from cell to cell, or out through the frame, that cut the board into regions with one clue each. A cell holds a straight line, a turn, a T or nothing, and a clue's cell holds nothing. Two neighbours that a line joins do not hold the same one of these shapes, however it is turned. A number counts the cells of its region that have no line, its own included.",
    ja: "マスからマスへ、または外枠まで線を引き、盤面をヒントが1つずつ入る領域に分けます。マスの中の線は直線、曲がり角、T字のどれかで、線のないマスもあります。ヒントのマスに線は入りません。線で直接つながる2マスは、向きが違っても同じ形にはなりません。数字は、その領域にある線のないマスの数で、数字のマスも数えます。",
  },
  shared: [m.lnCross, m.lnOverlap, m.bkNoNum, m.bkSizeNe, m.bkNumGe2, m.lnDeadEnd, m.xNumberRange, m.lnAdjacent],
  messages: {
    lnOverlap: ["A line enters a clue's cell.", "線がヒントのマスに入っています。"],
    bkSizeNe: [
      "A number differs from the count of cells without a line in its region.",
      "数字が、領域にある線のないマスの数と合いません。",
    ],
    lnAdjacent: ["A line joins two neighbours of the same shape.", "同じ形のマスどうしが線で直接つながっています。"],
  },
};
