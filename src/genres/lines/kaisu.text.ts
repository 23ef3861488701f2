import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Kaisu", ja: "Kaisu" },
  description: {
    en: "Draw one line from S to G through every cell, without branching or crossing. It may come back to a room. On its nth visit to a room it passes either n circles or none.",
    ja: "SからGまで、すべてのマスを通る1本の線を引きます。線は枝分かれも交差もしません。同じ部屋に何度入ってもよく、ある部屋にn回目に入ったときは、丸をちょうどn個通るか、1つも通りません。",
  },
  shared: [m.lnBranch, m.lnCross, m.lnDeadEnd, m.ceNoLine, m.haisuSG, m.lnPlLine, m.xOneStartAndGoal, m.haisuError],
  messages: {
    lnPlLine: ["The line is in several pieces.", "線がいくつかに分かれています。"],
    haisuError: [
      "A visit to a room passes the wrong count of circles.",
      "部屋に入った回数と、そのとき通る丸の数が合いません。",
    ],
  },
};
