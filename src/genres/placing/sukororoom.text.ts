import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Sukoro-room", ja: "数コロ部屋" },
  description: {
    en: "Fill some rooms with numbers from 1 to 4, and leave the others empty. Each number counts the numbered cells that share a side with it. No number repeats in a room, and the numbers are all connected.",
    ja: "いくつかの部屋の全マスに1から4の数字を入れ、残りの部屋は空のままにします。数字は、辺で接するマスのうち数字の入るものの数です。1つの部屋に同じ数字は入らず、数字は全体がひとつながりになります。",
  },
  shared: [
    m.brNoValidNum,
    m.bkDupNum,
    m.bkMixed,
    m.nmDivide,
    m.xNumberRange,
    m.xClueChanged,
    m.xHiddenNumber,
    m.ceSuspend,
    m.nmNumberNe,
  ],
  messages: {
    bkMixed: ["A room is only partly filled with numbers.", "一部のマスにだけ数字の入った部屋があります。"],
  },
};
