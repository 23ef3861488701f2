import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Bramble", ja: "Bramble" },
  description: {
    en: "Shade blocks of one or two cells, none of which crosses a wall. All blocks are connected through their corners, and close no loop. Two single cells never touch. A number counts its room's shaded cells.",
    ja: "境界線をまたがない、1マスか2マスのブロックを塗ります。すべてのブロックは角でひとつながりになり、輪を作りません。1マスのブロックどうしは接しません。数字はその部屋の黒マスの数です。",
  },
  shared: [m.brNoShade, m.csGt2, m.cbShade, m.shDiag, m.bkShadeNe, m.csDivide, m.xRoomNumbers, m.csLoop],
  messages: {
    shDiag: ["Two blocks of one cell touch at a corner.", "1マスのブロックどうしが角で接しています。"],
    csDivide: [
      "The blocks are not all connected through their corners.",
      "ブロックが角でひとつながりになっていません。",
    ],
  },
};
