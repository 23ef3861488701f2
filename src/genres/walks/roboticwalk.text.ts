import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";
import { flags, walkMessages } from "./wording.js";

export const text: GenreText = {
  names: { en: "Robotic Walk", ja: "ロボティックウォーク" },
  description: {
    en: "Draw one loop through every number, without branches or crossings. From each grey cell on its way to the next, it changes between turning and going straight. A number counts the white cells that the line passes in a row there.",
    ja: "すべての数字を通る、枝分かれも交差もない輪を1つ作ります。灰色のマスを通るたびに、曲がるのと直進するのを交互にくり返します。数字は、そこで線が続けて通る白マスの数です。",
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
    m.lnCurveEq,
  ],
  messages: walkMessages,
};
