import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "LIX Loop", ja: "LIXループ" },
  description: {
    en: "Shade cells that never share a side, and draw one loop through all the other cells but the clues, without branches or crossings. A clue stays unshaded. Its letters name the commonest kind of cell in its arrow's direction, or all that tie: L where the loop turns, I where it goes straight, and X for a shaded cell.",
    ja: "辺で接しないように黒マスを置き、ヒント以外の残りのマスをすべて通る、枝分かれも交差もない輪を1つ作ります。ヒントのマスは塗りません。文字は矢印の方向で最も多いマスの種類で、同数ならすべて並べます。Lは輪が曲がるマス、Iは直進するマス、Xは黒マスです。",
  },
  flags: { o: { en: "All shaded cells lie outside the loop.", ja: "黒マスはすべて輪の外側にあります。" } },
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
    m.anShadeNe,
    m.anNoArrow,
  ],
  messages: {
    anShadeNe: [
      "The letters of a clue are not those of the commonest cells along its arrow.",
      "文字が、矢印の方向で最も多いマスの種類と合いません。",
    ],
    ceEmpty: ["A cell is neither shaded nor on the loop.", "黒マスでもなく輪も通らないマスがあります。"],
    anNoArrow: ["Letters need an arrow.", "文字には矢印が必要です。"],
  },
};
