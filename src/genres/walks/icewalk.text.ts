import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";
import { flags, walkMessages } from "./wording.js";

export const text: GenreText = {
  names: { en: "Ice Walk", ja: "アイスウォーク" },
  description: {
    en: "Draw one loop through every number, without branches. On ice it goes straight, and only there may it cross itself. A number counts the white cells that the line passes in a row there.",
    ja: "すべての数字を通る、枝分かれのない輪を1つ作ります。氷の上ではまっすぐ進み、交差できるのは氷の上だけです。数字は、そこで線が続けて通る白マスの数です。",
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
    m.lnCurveOnIce,
  ],
  messages: {
    ...walkMessages,
  },
};
