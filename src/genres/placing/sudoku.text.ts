import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Sudoku", ja: "数独" },
  description: {
    en: "Fill every cell with a number from 1 to the board's side, so that none repeats in a row, a column or a box.",
    ja: "どの行、列、ブロックでも同じ数字が重ならないように、空きマスを埋めます。使える数字は1以上で、上限は1行のマス数です。",
  },
  shared: [m.bkDupNum, m.nmDupRow, m.ceNoNum, m.xNumberRange, m.xClueChanged, m.xHiddenRepeat],
  messages: {
    bkDupNum: ["A number repeats in a box.", "ブロックで同じ数字が重なっています。"],
  },
};
