import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Box", ja: "ボックス" },
  description: {
    en: "Shade some cells. Columns are numbered from 1 at the left, and rows from 1 at the top. A number beside a row is the sum of the column numbers of its shaded cells, and one above a column is the sum of the row numbers of its shaded cells.",
    ja: "いくつかのマスを塗ります。列には左から、行には上から、1から順に番号が付いています。行の左の数字はその行の黒マスの列番号の合計、列の上の数字はその列の黒マスの行番号の合計です。",
  },
  shared: [m.brNoShade],
  messages: {
    nmSumRowShadeNe: [
      "A number differs from the sum of the positions of the shaded cells in its row or column.",
      "数字が、その行や列の黒マスの番号の合計と合いません。",
    ],
  },
};
