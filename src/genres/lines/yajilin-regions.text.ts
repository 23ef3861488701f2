import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Regional Yajilin", ja: "ヘヤジリン" },
  description: {
    en: "Shade cells that never share a side, and draw one loop through all the other cells, without branches or crossings. A number counts the shaded cells in its room; its own cell is like any other.",
    ja: "辺で接しないように黒マスを置き、残りのマスをすべて通る、枝分かれも交差もない輪を1つ作ります。数字はその部屋の黒マスの数です。数字のマスもほかのマスと同じように扱います。",
  },
  flags: { o: { en: "All shaded cells lie outside the loop.", ja: "黒マスはすべて輪の外側にあります。" } },
  shared: [
    m.lnBranch,
    m.lnCross,
    m.lnDeadEnd,
    m.lnPlLoop,
    m.lnOnShade,
    m.csAdjacent,
    m.bkShadeNe,
    m.ceEmpty,
    m.shInside,
    m.xRoomNumbers,
    m.xNoLoop,
  ],
  messages: {
    ceEmpty: ["A cell is neither shaded nor on the loop.", "黒マスでもなく輪も通らないマスがあります。"],
  },
};
