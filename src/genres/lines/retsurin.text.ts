import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Retsurin", ja: "レツリン" },
  description: {
    en: "Shade cells that never share a side, and draw one loop through all the other cells but the clues, without branches or crossings. A clue stays unshaded. A number counts the shaded cells of its row or those of its column, and differs from the other count.",
    ja: "辺で接しないように黒マスを置き、ヒント以外の残りのマスをすべて通る、枝分かれも交差もない輪を1つ作ります。ヒントのマスは塗りません。数字はその行か列の一方にある黒マスの数で、もう一方の数とは違います。",
  },
  flags: {
    o: { en: "All shaded cells lie outside the loop.", ja: "黒マスはすべて輪の外側にあります。" },
    b: {
      en: "No rule changes: pzprjs draws the clue cells in grey.",
      ja: "ルールは変わりません。pzprjsがヒントのマスを灰色で表示します。",
    },
  },
  shared: [
    m.lnBranch,
    m.lnCross,
    m.lnOnShade,
    m.csAdjacent,
    m.lnDeadEnd,
    m.lnPlLoop,
    m.ceEmpty,
    m.shInside,
    m.xClueShaded,
    m.xLineOnClue,
    m.xNoLoop,
    m.nmShadeNe,
    m.nmShadeEq,
  ],
  messages: {
    nmShadeEq: [
      "A number counts the shaded cells of its row and of its column alike.",
      "数字が行と列の両方の黒マスの数と一致しています。",
    ],
    nmShadeNe: [
      "A number counts the shaded cells of neither its row nor its column.",
      "数字が行と列のどちらの黒マスの数とも合いません。",
    ],
    ceEmpty: ["A cell is neither shaded nor on the loop.", "黒マスでもなく輪も通らないマスがあります。"],
  },
};
