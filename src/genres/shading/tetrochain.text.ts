import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Tetro Chain-Y", ja: "テトロチェーンY" },
  description: {
    en: "Shade tetrominoes that never share a side and are all connected through corners. Two that touch differ in shape, however they are turned or mirrored. A clue stays unshaded, and counts the shaded cells in its arrow's direction.",
    ja: "辺では接しないテトロミノを置き、全体が角でつながるようにします。接する2つは、回転や裏返しをしても違う形です。ヒントのマスは塗らず、数字は矢印の方向にある黒マスの数です。",
  },
  shared: [m.bsSameShape, m.anShadeNe, m.csDivide, m.anNoArrow, m.xClueShaded, m.csGt4, m.csLt4],
  messages: {
    csDivide: ["The blocks are not all connected through corners.", "ブロック全体が角でつながっていません。"],
  },
};
