import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Ququ", ja: "区区" },
  description: {
    en: "The diagonals cut each cell into four triangles. Shade some that have no clue, so that each area of unshaded triangles holds one clue. A number counts the triangles of its area. Two blocks of shaded triangles that meet at a point never have the same shape, however they are turned or mirrored.",
    ja: "各マスは対角線で4つの三角形に分かれています。ヒントのない三角形を塗り、白い領域のそれぞれにヒントが1つ入るようにします。数字はその領域の三角形の数です。点で接する2つの黒いブロックは、回転や裏返しで重なる形になりません。",
  },
  shared: [m.bkNoNum, m.bsSameShape, m.bkNumGe2, m.bkSizeNe, m.xClueShaded, m.xNumberRange],
  messages: {
    bsSameShape: ["Two blocks of the same shape meet at a point.", "同じ形のブロックが点で接しています。"],
    bkSizeNe: ["A number differs from the count of triangles in its area.", "数字が領域の三角形の数と合いません。"],
    xClueShaded: ["A triangle with a clue is shaded.", "ヒントのある三角形が塗られています。"],
  },
};
