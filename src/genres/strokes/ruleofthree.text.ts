import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Rule of Three", ja: "ルール・オブ・スリー" },
  description: {
    en: "Draw a vertical bar, a horizontal one or both through every white cell. Each bar is exactly three cells long, and no two cells with a crossing share a side.",
    ja: "すべての白マスに縦の棒、横の棒、またはその両方を引きます。どの棒も長さはちょうど3マスで、交差のあるマスは縦横に隣り合いません。",
  },
  shared: [m.ceNoLine, m.xLineOnClue, m.cxAdjacent],
  messages: {
    lnLengthGt3: ["A bar is longer than three cells.", "3マスより長い棒があります。"],
    lnLengthLt3: ["A bar is shorter than three cells.", "3マスより短い棒があります。"],
    ceNoLine: ["A cell has no bar.", "棒のないマスが残っています。"],
    xLineOnClue: ["A bar covers a black cell.", "棒が黒マスに重なっています。"],
  },
};
