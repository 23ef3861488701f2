import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Skyscrapers", ja: "ビルディングパズル" },
  description: {
    en: "Give every cell a height from 1 to the board's longer side, so that none repeats in a row or a column. A number outside counts the buildings seen from there, where a taller one hides the lower ones behind it.",
    ja: "どの行や列でも重ならないように、すべてのマスにビルの高さを入れます。高さは1以上で、上限は盤面の長いほうの辺のマス数です。外の数字は、そこから見えるビルの数です。高いビルの後ろの低いビルは見えません。",
  },
  shared: [m.nmDupRow, m.ceNoNum, m.xNumberRange, m.xClueChanged, m.xHiddenRepeat, m.nmSightNe, m.xHiddenSight],
  messages: {
    nmSightNe: [
      "A number differs from the count of buildings seen from it.",
      "数字が、そこから見えるビルの数と合いません。",
    ],
    xHiddenSight: [
      "Once the question marks are filled in, a number differs from the count of buildings seen from it.",
      "「?」を埋めると、数字がそこから見えるビルの数と合いません。",
    ],
  },
};
