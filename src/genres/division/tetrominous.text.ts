import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Tetrominous", ja: "Tetrominous" },
  description: {
    en: "Divide the white cells into tetrominoes. Two that share a side differ in shape, however they are turned or mirrored. A letter names the shape of its tetromino. Given walls lie between tetrominoes.",
    ja: "白マスを4マスずつのテトロミノに分けます。辺で接する2つは、回転や裏返しをしても違う形です。文字はそのテトロミノの形の名前です。最初からある境界線はテトロミノの境目になります。",
  },
  shared: [m.bkSizeLt, m.nmShapeNe, m.bsSameShape, m.bdUnused, m.bkSizeGt, m.xClueChanged, m.xRegionParted],
  messages: {
    bkSizeLt: ["A region has fewer than four cells.", "領域のマスが4つより少ないです。"],
    nmShapeNe: ["A letter does not name the shape of its tetromino.", "文字がテトロミノの形と合いません。"],
    bkSizeGt: ["A region has more than four cells.", "領域のマスが4つより多いです。"],
  },
};
