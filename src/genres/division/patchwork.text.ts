import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Patchwork", ja: "パッチワーク" },
  description: {
    en: "Divide the board into squares, and shade some cells that are not grey. A number counts the shaded cells in its square. Of two cells that a wall parts, exactly one is shaded, unless either is grey.",
    ja: "盤面を正方形に分け、灰色でないマスをいくつか黒く塗ります。数字はその正方形にある黒マスの数です。境界線をはさむ2マスは、どちらも灰色でなければ、一方だけが黒マスになります。",
  },
  shared: [m.cbShade, m.bkShadeNe, m.bkNotSquare, m.bdDeadEnd, m.xClueShaded, m.cbUnshade],
  messages: {
    bkShadeNe: [
      "A number differs from the count of shaded cells in its square.",
      "数字が正方形にある黒マスの数と違います。",
    ],
    cbUnshade: ["White cells touch across a wall.", "白マスどうしが境界線をはさんで接しています。"],
  },
};
