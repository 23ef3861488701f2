import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Inverse LITSO", ja: "Inverse LITSO" },
  description: {
    en: "Shade all of every room but one tetromino, which may be a square. All shaded cells are connected, and fill no 2×2 square. Tetrominoes that share a side differ in shape, however they are turned or mirrored.",
    ja: "どの部屋も、4マスつながった白マス（テトロミノ、正方形も可）を1つだけ残して塗ります。黒マスは全体でひとつながりになり、2×2を埋めません。辺で接するテトロミノは、回転や裏返しをしても違う形です。",
  },
  shared: [m.cs2x2, m.bkShadeGt4, m.bkShadeDivide, m.bsSameShape, m.csDivide, m.bkShadeLt4],
  messages: {
    bkShadeGt4: ["A room has fewer than four unshaded cells.", "部屋の白マスが4つより少ないです。"],
    bkShadeDivide: ["The unshaded cells of a room are in several pieces.", "部屋の白マスがいくつかに分かれています。"],
    bkShadeLt4: ["A room has more than four unshaded cells.", "部屋の白マスが4つより多いです。"],
  },
};
