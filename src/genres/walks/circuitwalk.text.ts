import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";
import { flags, walkMessages } from "./wording.js";

export const text: GenreText = {
  names: { en: "Circuit Walk", ja: "サーキットウォーク" },
  description: {
    en: "Draw loops without branches that together pass every number and hang together. In each coloured cell that they visit, two different loops cross, going straight. They meet nowhere else. A number counts the white cells that the line passes in a row there.",
    ja: "枝分かれのない輪をいくつか作り、すべての数字を通って、全体がひとつながりになるようにします。線の通る色マスでは別々の2つの輪がまっすぐ交差し、ほかのマスでは交わりません。数字は、そこで線が続けて通る白マスの数です。",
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
    lnCrossExIce: ["Lines cross on a white cell.", "白マスで線が交差しています。"],
    lnNoBranch: ["A line visits a coloured cell without crossing another.", "線の通る色マスで、線が交差していません。"],
    lnCrossSelf: ["A loop crosses itself.", "輪が自分自身と交差しています。"],
    lnPlLoop: ["The loops do not all hang together.", "輪の全体がひとつながりになっていません。"],
  },
};
