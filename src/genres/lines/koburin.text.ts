import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Koburin", ja: "コブリン" },
  description: {
    en: "Shade cells that never share a side, and draw one loop through all the other cells but the clues, without branches or crossings. A clue stays unshaded, and counts the shaded cells that share a side with it.",
    ja: "辺で接しないように黒マスを置き、ヒント以外の残りのマスをすべて通る、枝分かれも交差もない輪を1つ作ります。ヒントのマスは塗らず、数字は上下左右にある黒マスの数です。",
  },
  flags: {
    o: { en: "All shaded cells lie outside the loop.", ja: "黒マスはすべて輪の外側にあります。" },
    m: {
      en: "A number counts the shaded cells among all eight around it.",
      ja: "数字は周りの8マスにある黒マスの数です。",
    },
    b: {
      en: "No rule changes: pzprjs draws the clue cells in grey.",
      ja: "ルールは変わりません。pzprjsがヒントのマスを灰色で表示します。",
    },
  },
  shared: [
    m.lnBranch,
    m.lnCross,
    m.lnDeadEnd,
    m.lnPlLoop,
    m.lnOnShade,
    m.csAdjacent,
    m.anShadeNe,
    m.ceEmpty,
    m.shInside,
    m.xClueShaded,
    m.xLineOnClue,
    m.xNoLoop,
  ],
  messages: {
    anShadeNe: [
      "A number differs from the count of shaded cells next to it.",
      "数字が隣にある黒マスの数と合いません。",
    ],
    ceEmpty: ["A cell is neither shaded nor on the loop.", "黒マスでもなく輪も通らないマスがあります。"],
  },
};
