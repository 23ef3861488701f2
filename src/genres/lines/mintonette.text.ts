import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Mintonette", ja: "Mintonette" },
  description: {
    en: "Join the circles in pairs by lines that neither branch nor cross, and that together visit every cell. A number counts the turns of its line. An empty circle allows any count.",
    ja: "丸を2つずつ線で結びます。線は枝分かれも交差もせず、どのマスにも線が通ります。数字は、その線が曲がる回数です。数字のない丸は何回でもかまいません。",
  },
  shared: [m.lnBranch, m.lnCross, m.lcOnNum, m.lcCurveNe, m.lnDeadEnd, m.lcIsolate, m.ceNoLine],
};
