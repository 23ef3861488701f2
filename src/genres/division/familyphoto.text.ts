import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Family Photo", ja: "家族写真" },
  description: {
    en: "Divide the board into rectangles with one number each, which counts the circles in it. Circles that share a side are in the same rectangle.",
    ja: "盤面を、数字を1つずつ含む長方形に分けます。数字はその長方形に入る丸の数です。辺で隣り合う丸は同じ長方形に入ります。",
  },
  shared: [m.bkNoNum, m.bkNumGe2, m.bkNotRect, m.bdDeadEnd, m.bkCircleNe],
  messages: {
    bkNoNum: ["A region holds no number.", "領域に数字がありません。"],
    bkNumGe2: ["A region holds more than one number.", "領域に数字が2つ以上あります。"],
    lnDivide: ["A wall parts two neighbouring circles.", "隣り合う丸の間に境界線があります。"],
    bkCircleNe: ["A number differs from the count of circles in its region.", "数字が領域の丸の数と合いません。"],
  },
};
