import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Kakuro", ja: "カックロ" },
  description: {
    en: "Fill every white cell with a digit from 1 to 9. No digit repeats within a run of white cells, across or down, and a number before a run is its sum.",
    ja: "すべての白マスに1から9の数字を入れます。縦や横に続く白マスの中では同じ数字を使わず、その手前の数字は合計を表します。",
  },
  shared: [m.nmDupRow, m.ceNoNum, m.xNumberRange, m.xNumberOnBlock, m.xSumWithoutBlock],
  messages: {
    nmDupRow: ["A digit repeats in a run.", "続いた白マスで同じ数字が重なっています。"],
    nmSumRowNe: ["A run does not add up to its sum.", "続いた白マスの合計が数字と合いません。"],
    xNumberOnBlock: ["A digit stands in a block.", "白マスでないところに数字が入っています。"],
    xSumWithoutBlock: ["A sum stands in a white cell.", "合計の数字が白マスにあります。"],
  },
};
