import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";
import { flags, walkMessages } from "./wording.js";

export const text: GenreText = {
  names: { en: "Forest Walk", ja: "フォレストウォーク" },
  description: {
    en: "Draw one network through every number, without dead ends or crossings. It forks into three in each cell of forest that it visits, and nowhere else. A number counts the white cells that the line passes in a row there.",
    ja: "すべての数字を通る、行き止まりも交差もないひとつながりの線を引きます。線は森のマスでは必ず三つ又になり、ほかのマスでは枝分かれしません。数字は、そこで線が続けて通る白マスの数です。",
  },
  flags,
  shared: [
    m.brNoLine,
    m.lnBranch,
    m.lnCross,
    m.bkSizeLt,
    m.bkSizeGt,
    m.lnPlLoop,
    m.lnIsolate,
    m.ceNoLine,
    m.lnDeadEnd,
    m.xNumberRange,
    m.xClueShaded,
    m.lnNoBranch,
  ],
  messages: {
    ...walkMessages,
    lnBranch: ["A line forks outside the forest.", "森でないマスで線が枝分かれしています。"],
    lnNoBranch: ["A line visits the forest without forking.", "森のマスで線が三つ又になっていません。"],
    lnPlLoop: ["The lines are in several pieces, not one network.", "線がひとつながりになっていません。"],
  },
};
