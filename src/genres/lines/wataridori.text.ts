import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Wataridori", ja: "わたりどり" },
  description: {
    en: "Join the circles in pairs, with lines that neither branch nor meet. A line never comes back to a room that it has left. A number counts the rooms on its line, including the first and the last.",
    ja: "丸を2つずつ線で結びます。線は枝分かれも交差もせず、一度出た部屋には戻りません。数字は、その線が通る部屋の数で、両端の部屋も数えます。",
  },
  flags: { f: { en: "The lines visit every cell.", ja: "線はすべてのマスを通ります。" } },
  shared: [
    m.lnBranch,
    m.lnCross,
    m.lnDeadEnd,
    m.lcOnNum,
    m.ceNoLine,
    m.lnIsolate,
    m.xNumberRange,
    m.blLineNe,
    m.blPassTwice,
  ],
  messages: {
    blLineNe: ["A number differs from the count of rooms on its line.", "数字が、その線の通る部屋の数と合いません。"],
    lnIsolate: ["A circle has no line.", "線の出ていない丸があります。"],
    xStrayLoop: ["A line closes into a loop, and joins no circles.", "丸を結ばずに輪になっている線があります。"],
  },
};
