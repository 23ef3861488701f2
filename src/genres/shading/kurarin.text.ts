import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Kurarin", ja: "クラリン" },
  description: {
    en: "Draw one loop without branches or crossings, and shade the cells that it leaves out. Of the cells that a dot touches, more than half are shaded if it is black, exactly half if it is grey, and fewer than half if it is white.",
    ja: "枝分かれも交差もない輪を1つ作り、輪の通らないマスをすべて塗ります。丸がかかるマスのうち黒マスは、黒丸なら半分より多く、灰色の丸ならちょうど半分、白丸なら半分より少なくなります。",
  },
  shared: [
    m.brNoLine,
    m.lnBranch,
    m.lnCross,
    m.lnOnShade,
    m.csDotWhite,
    m.csDotBlack,
    m.csDotGray,
    m.lnDeadEnd,
    m.lnPlLoop,
    m.ceEmpty,
  ],
  messages: {
    ceEmpty: ["A cell is neither shaded nor on the loop.", "黒マスでもなく輪も通らないマスがあります。"],
  },
};
