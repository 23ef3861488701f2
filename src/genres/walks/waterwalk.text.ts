import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";
import { flags, walkMessages } from "./wording.js";

export const text: GenreText = {
  names: { en: "Water Walk", ja: "ウォーターウォーク" },
  description: {
    en: "Draw one loop through every number, without branches or crossings. It stays in water for at most two cells at a time. A number counts the white cells that the line passes in a row there.",
    ja: "すべての数字を通る、枝分かれも交差もない輪を1つ作ります。水のマスを続けて通れるのは2マスまでです。数字は、そこで線が続けて通る白マスの数です。",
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
    m.bkSizeGt2,
  ],
  messages: {
    ...walkMessages,
    bkSizeGt2: ["The line stays in water for more than two cells.", "線が水のマスを3つ以上続けて通っています。"],
  },
};
