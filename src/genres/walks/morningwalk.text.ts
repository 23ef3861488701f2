import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";
import { flags, walkMessages } from "./wording.js";

export const text: GenreText = {
  names: { en: "Morning Walk", ja: "モーニングウォーク" },
  description: {
    en: "Draw one loop through every number, without branches or crossings. It falls into sections of white cells and of coloured ones, and two sections that follow each other differ in length. A number counts the white cells that the line passes in a row there.",
    ja: "すべての数字を通る、枝分かれも交差もない輪を1つ作ります。輪を白マスの区間と色マスの区間に分けたとき、続く2つの区間の長さは違います。数字は、そこで線が続けて通る白マスの数です。",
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
    m.bkSizeEq,
  ],
  messages: {
    ...walkMessages,
    bkSizeEq: ["Two sections that follow each other are equally long.", "続く2つの区間の長さが同じです。"],
  },
};
