import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "View", ja: "ヴィウ" },
  description: {
    en: "Write numbers from 0 on in some cells. Each counts the empty cells that it sees in four directions, up to another number or the frame. Equal numbers never share a side, and the numbers are all connected.",
    ja: "いくつかのマスに0以上の数字を入れます。数字は、上下左右に別の数字か外枠まで見通せる空きマスの数です。同じ数字どうしは辺で接さず、数字は全体がひとつながりになります。",
  },
  shared: [m.brNoValidNum, m.nmAdjacent, m.nmSumViewNe, m.nmDivide, m.xClueChanged, m.xHiddenNumber, m.ceSuspend],
  messages: {
    nmSumViewNe: [
      "A number differs from the count of empty cells in its sight.",
      "数字が、見通せる空きマスの数と合いません。",
    ],
  },
};
