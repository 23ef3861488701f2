import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Pentominous", ja: "ペントミナス" },
  description: {
    en: "Divide the white cells into pentominoes. Two that share a side differ in shape, however they are turned or mirrored. A letter names the shape of its pentomino. Given walls lie between pentominoes.",
    ja: "白マスを5マスずつのペントミノに分けます。辺で接する2つは、回転や裏返しをしても違う形です。文字はそのペントミノの形の名前です。最初からある境界線はペントミノの境目になります。",
  },
  shared: [m.bkSizeLt, m.nmShapeNe, m.bsSameShape, m.bdUnused, m.bkSizeGt, m.xClueChanged, m.xRegionParted],
  messages: {
    bkSizeLt: ["A region has fewer than five cells.", "領域のマスが5つより少ないです。"],
    nmShapeNe: ["A letter does not name the shape of its pentomino.", "文字がペントミノの形と合いません。"],
    bkSizeGt: ["A region has more than five cells.", "領域のマスが5つより多いです。"],
  },
};
