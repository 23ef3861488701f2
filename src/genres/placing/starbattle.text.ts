import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Star Battle", ja: "スターバトル" },
  description: {
    en: "Place stars so that every row, every column and every room has as many as the number above the board. Stars never touch, not even at a corner.",
    ja: "どの行、列、部屋にも、盤面の上の数字と同じ数の星を置きます。星どうしは斜めにも接しません。",
  },
  messages: {
    starAround: ["Two stars touch.", "星どうしが接しています。"],
    bkStarGt: ["A room has too many stars.", "部屋の星が多すぎます。"],
    bkStarLt: ["A room has too few stars.", "部屋の星が足りません。"],
    lnStarNe: ["A row or a column has the wrong count of stars.", "行か列の星の数が合いません。"],
  },
};
