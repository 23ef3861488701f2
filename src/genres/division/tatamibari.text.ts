import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Tatamibari", ja: "タタミバリ" },
  description: {
    en: "Divide the board into rectangles with one sign each, no four of which meet at a corner. One with a plus is a square, one with an upright bar is taller than wide, and one with a level bar is wider than tall. A question mark is any of the three.",
    ja: "盤面を、記号を1つずつ含む長方形に分けます。4つの長方形が1つの角に集まってはいけません。十字は正方形、縦棒は縦長、横棒は横長の長方形に入ります。「?」はそのどれかです。",
  },
  shared: [m.bdCross, m.bkNoNum, m.bkNotSquare, m.bkNumGe2, m.bkNotRect, m.bdDeadEnd],
  messages: {
    bkNotSquare: ["A rectangle with a plus is no square.", "十字のある長方形が正方形になっていません。"],
    bkNotHRect: [
      "A rectangle with a level bar is no wider than it is tall.",
      "横棒のある長方形が横長になっていません。",
    ],
    bkNotVRect: [
      "A rectangle with an upright bar is no taller than it is wide.",
      "縦棒のある長方形が縦長になっていません。",
    ],
  },
};
