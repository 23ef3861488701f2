import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Star Battle", ja: "スターバトル" },
  description: {
    en: "Place stars so that every row, every column and every room has as many as the number above the board. Stars never touch, not even at a corner.",
    ja: "どの行、列、部屋にも、盤面の上の数字と同じ数の星を置きます。星どうしは斜めにも接しません。",
  },
  shared: [m.bkStarGt, m.bkStarLt, m.starAround],
  messages: {
    lnStarNe: ["A row or a column has the wrong count of stars.", "行か列の星の数が合いません。"],
  },
};
