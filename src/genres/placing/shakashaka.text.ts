import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Shakashaka", ja: "シャカシャカ" },
  description: {
    en: "Put black triangles in white cells so that every white area is a rectangle, upright or at 45°. A number counts the triangles beside it.",
    ja: "白マスに黒い三角形を置き、白い部分がすべて、まっすぐか45度傾いた長方形になるようにします。数字は、辺で接するマスの三角形の数です。",
  },
  messages: {
    brNoTriangle: ["No triangle is placed.", "三角形が1つもありません。"],
    nmTriangleGt: ["A number has too many triangles beside it.", "数字の隣の三角形が多すぎます。"],
    cuNotRectx: ["A white area is no rectangle.", "白い部分が長方形になっていません。"],
    nmTriangleLt: ["A number has too few triangles beside it.", "数字の隣の三角形が足りません。"],
    xTriangleOnBlock: ["A triangle lies on a black cell.", "黒マスに三角形が置かれています。"],
  },
};
