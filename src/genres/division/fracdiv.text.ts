import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Fractional Division", ja: "分数分割" },
  description: {
    en: "Divide the white cells into regions with one clue each. A clue, whether a fraction or a whole number, equals the count of circles in its region divided by the count of its cells. Every wall parts two regions.",
    ja: "白マスを、ヒントが1つずつ入る領域に分けます。ヒントの分数や整数は、その領域の黒丸の数をマスの数で割った値です。境界線は領域の境目にだけ引きます。",
  },
  shared: [m.bkNoNum, m.bkNumGe2, m.bdDeadEnd, m.xNumberOnBlock, m.bkCircleNe, m.xWallInside],
  messages: {
    bkCircleNe: [
      "A clue differs from its region's circles per cell.",
      "ヒントが、領域の1マスあたりの黒丸の数と合いません。",
    ],
    xNumberOnBlock: ["A clue or a circle lies in a black cell.", "黒マスにヒントか黒丸があります。"],
  },
};
