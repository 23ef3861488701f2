import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "LITS", ja: "LITS" },
  description: {
    en: "Shade one tetromino in every room. All shaded cells are connected, and fill no 2×2 square. Tetrominoes that share a side differ in shape, however they are turned or mirrored.",
    ja: "どの部屋にも、4マスつながった黒マス（テトロミノ）を1つ作ります。黒マスは全体でひとつながりになり、2×2を埋めません。辺で接するテトロミノは、回転や裏返しをしても違う形です。",
  },
  shared: [m.cs2x2, m.bkShadeDivide, m.bsSameShape, m.csDivide, m.bkNoShade, m.bkShadeLt4, m.bkShadeGt4],
};
