import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";
import { flags, walkMessages } from "./wording.js";

export const text: GenreText = {
  names: { en: "Energy Walk", ja: "エナジーウォーク" },
  description: {
    en: "Draw one network through every number, without dead ends. It leaves each coloured cell that it visits towards all its neighbours, and neither forks nor crosses on white cells. No line leads from a coloured cell over white ones straight back to it. A number counts the white cells that the line passes in a row there.",
    ja: "すべての数字を通る、行き止まりのないひとつながりの線を引きます。線の通る色マスからは隣のすべてのマスへ線が出て、白マスでは枝分かれも交差もしません。色マスを出た線が、白マスだけを通って同じマスに戻ってはいけません。数字は、そこで線が続けて通る白マスの数です。",
  },
  flags,
  shared: [
    m.brNoLine,
    m.lnBranch,
    m.bkSizeLt,
    m.bkSizeGt,
    m.lnPlLoop,
    m.lnIsolate,
    m.ceNoLine,
    m.lnDeadEnd,
    m.xNumberRange,
    m.xClueShaded,
    m.lnCrossExIce,
    m.lnNoBranch,
  ],
  messages: {
    ...walkMessages,
    lnBranch: ["A line forks on a white cell.", "白マスで線が枝分かれしています。"],
    lnCrossExIce: ["Lines cross on a white cell.", "白マスで線が交差しています。"],
    lnNoBranch: [
      "Lines leave a coloured cell towards only some of its neighbours.",
      "色マスから線の出ていない向きがあります。",
    ],
    lpEnergy: [
      "A line returns to its coloured cell over white cells alone.",
      "色マスを出た線が、白マスだけを通って同じマスに戻っています。",
    ],
    lnPlLoop: ["The lines are in several pieces, not one network.", "線がひとつながりになっていません。"],
  },
};
