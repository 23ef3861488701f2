import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Tetro Chain-CTB", ja: "テトロチェーンＣＴＢ" },
  description: {
    en: "Shade tetrominoes that each cross a wall, never share a side, and are all connected through corners. Two that touch differ in shape, however they are turned or mirrored. A number counts its room's shaded cells.",
    ja: "境界線をまたぐテトロミノを、辺では接しないように置き、全体が角でつながるようにします。接する2つは、回転や裏返しをしても違う形です。数字はその部屋の黒マスの数です。",
  },
  shared: [m.brNoShade, m.bsSameShape, m.bkShadeNe, m.csDivide, m.xRoomNumbers, m.csGt4, m.csLt4],
  messages: {
    bkNoBorder: ["No wall cuts a block in two.", "境界線をまたいでいないブロックがあります。"],
    csDivide: [
      "The blocks are not all connected through their corners.",
      "ブロックが角でひとつながりになっていません。",
    ],
  },
};
