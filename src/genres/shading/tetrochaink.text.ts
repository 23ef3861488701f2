import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Tetro Chain-K", ja: "テトロチェーンK" },
  description: {
    en: "Shade tetrominoes that never share a side and are all connected through corners. Two that touch differ in shape, however they are turned or mirrored. Of the cells that a dot touches, more than half are shaded if it is black, exactly half if it is grey, and fewer than half if it is white.",
    ja: "辺では接しないテトロミノを置き、全体が角でつながるようにします。接する2つは、回転や裏返しをしても違う形です。丸がかかるマスのうち黒マスは、黒丸なら半分より多く、灰色の丸ならちょうど半分、白丸なら半分より少なくなります。",
  },
  shared: [m.bsSameShape, m.csDivide, m.csDotWhite, m.csDotBlack, m.csDotGray, m.csGt4, m.csLt4],
  messages: {
    csDivide: ["The blocks are not all connected through corners.", "ブロック全体が角でつながっていません。"],
  },
};
