import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Sukoro", ja: "数コロ" },
  description: {
    en: "Write numbers from 1 to 4 in some cells. Each counts the numbered cells that share a side with it. Equal numbers never share a side, and the numbers are all connected.",
    ja: "いくつかのマスに1から4の数字を入れます。数字は、辺で接するマスのうち数字の入るものの数です。同じ数字どうしは辺で接さず、数字は全体がひとつながりになります。",
  },
  shared: [
    m.brNoValidNum,
    m.nmAdjacent,
    m.nmDivide,
    m.xNumberRange,
    m.xClueChanged,
    m.xHiddenNumber,
    m.ceSuspend,
    m.nmNumberNe,
  ],
};
