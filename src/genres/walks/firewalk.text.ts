import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";
import { flags, walkMessages } from "./wording.js";

export const text: GenreText = {
  names: { en: "Fire Walk", ja: "ファイアウォーク" },
  description: {
    en: "Draw one loop through every number, without branches or crossings. On fire it turns. It may turn twice in one cell of fire, if the space between those two turns lies inside the loop. A number counts the white cells that the line passes in a row there.",
    ja: "すべての数字を通る、枝分かれも交差もない輪を1つ作ります。炎のマスでは曲がります。2つの曲がり角の間が輪の内側になるなら、同じ炎のマスを2回通れます。数字は、そこで線が続けて通る白マスの数です。",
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
  ],
  messages: {
    ...walkMessages,
    lnStraightOnIce: [
      "A line passes through fire without an arc that turns it.",
      "線が炎のマスを弧で曲がらずに通っています。",
    ],
    lnDoubleTurn: [
      "The space between two turns in one cell lies outside the loop.",
      "同じマスにある2つの曲がり角の間が、輪の外側になっています。",
    ],
    xStraightOnFire: [
      "A line goes straight through fire, whatever its arcs say.",
      "弧のある炎のマスを、線がまっすぐ通っています。",
    ],
  },
};
