import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Arukone", ja: "アルコネ" },
  description: {
    en: "Join each letter to an equal one by a line from cell to cell. Lines neither branch, cross nor run on through a letter, and together they visit every cell. A question mark is joined to another.",
    ja: "同じ文字どうしを、マスからマスへ進む線でつなぎます。線は枝分かれも交差もせず、文字を通り抜けません。どのマスにも線が通ります。「?」は「?」とつなぎます。",
  },
  flags: {
    e: { en: "Cells may stay empty.", ja: "線の通らないマスがあってもかまいません。" },
  },
  shared: [
    m.brNoLine,
    m.lnBranch,
    m.lnCross,
    m.lcTripleNum,
    m.nmConnDiff,
    m.lcOnNum,
    m.lnDeadEnd,
    m.lcIsolate,
    m.nmNoLine,
    m.ceNoLine,
  ],
};
