import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Yajilin", ja: "ヤジリン" },
  description: {
    en: "Shade cells that never share a side, and draw one loop through all the other cells but the clues, without branches or crossings. A clue stays unshaded, and counts the shaded cells in its arrow's direction.",
    ja: "辺で接しないように黒マスを置き、ヒント以外の残りのマスをすべて通る、枝分かれも交差もない輪を1つ作ります。ヒントのマスは塗らず、数字は矢印の方向にある黒マスの数です。",
  },
  flags: { o: { en: "All shaded cells lie outside the loop.", ja: "黒マスはすべて輪の外側にあります。" } },
  shared: [
    m.lnBranch,
    m.lnCross,
    m.csAdjacent,
    m.lnDeadEnd,
    m.anShadeNe,
    m.lnPlLoop,
    m.ceEmpty,
    m.anNoArrow,
    m.xClueShaded,
    m.xNoLoop,
    m.lnOnShade,
    m.shInside,
    m.xLineOnClue,
  ],
  messages: {
    ceEmpty: ["A cell is neither shaded nor on the loop.", "黒マスでもなく輪も通らないマスがあります。"],
  },
};
