import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Haisu", ja: "Haisu" },
  description: {
    en: "Draw one line from S to G through every cell, without branching or crossing. It may come back to a room, and a number says on which visit to its room the line passes it.",
    ja: "SからGまで、すべてのマスを通る1本の線を引きます。線は枝分かれも交差もしません。同じ部屋に何度入ってもよく、数字は、その部屋に何回目に入ったときにそのマスを通るかを表します。",
  },
  shared: [
    m.lnBranch,
    m.lnCross,
    m.lnDeadEnd,
    m.ceNoLine,
    m.xNumberRange,
    m.haisuSG,
    m.lnPlLine,
    m.xOneStartAndGoal,
    m.haisuError,
  ],
  messages: {
    lnPlLine: ["The line is in several pieces.", "線がいくつかに分かれています。"],
    haisuError: [
      "The line passes a number on another visit to its room.",
      "数字のマスを通るのが、その部屋に数字の回数目に入ったときではありません。",
    ],
  },
};
