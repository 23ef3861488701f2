import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Numberlink", ja: "ナンバーリンク" },
  description: {
    en: "Join each number to an equal one by a line from cell to cell. Lines neither branch, cross nor run on through a number. A question mark is joined to another. Cells may stay empty.",
    ja: "同じ数字どうしを、マスからマスへ進む線でつなぎます。線は枝分かれも交差もせず、数字を通り抜けません。「?」は「?」とつなぎます。線の通らないマスがあってもかまいません。",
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
  ],
};
