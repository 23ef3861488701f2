import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Tents", ja: "Tents" },
  description: {
    en: "Pitch tents in empty cells so that trees and tents pair off, each tent sharing a side with its own tree. Tents never touch, not even at a corner. A number outside counts the tents in its row or column.",
    ja: "空いたマスにテントを張り、木とテントを辺で接する1対1の組にします。テントどうしは斜めにも接しません。外の数字は、その行や列のテントの数です。",
  },
  messages: {
    tentAround: ["Two tents share a side or a corner.", "テントどうしが辺か角で接しています。"],
    nmTreeNone: ["A tent has no tree beside it.", "隣に木のないテントがあります。"],
    nmTentGt: ["Some tents have too few trees between them.", "木に対してテントが多すぎるところがあります。"],
    nmTentNone: ["A tree has no tent beside it.", "隣にテントのない木があります。"],
    nmTentLt: ["Some trees have too few tents between them.", "木に対してテントが足りないところがあります。"],
    exTentNe: [
      "A number differs from the count of tents in its row or column.",
      "数字が、その行や列のテントの数と合いません。",
    ],
    xTentOnTree: ["A tent stands on a tree.", "木のマスにテントがあります。"],
  },
};
