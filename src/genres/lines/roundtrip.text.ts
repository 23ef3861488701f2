import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Round Trip", ja: "Round Trip" },
  description: {
    en: "Draw one loop without branches. It may cross itself, going straight on both ways. A number beside a row counts the cells of the nearest horizontal line in that row, and one above or below a column those of the nearest vertical line. A 0 says that there is no such line.",
    ja: "枝分かれのない輪を1つ作ります。輪は自分と交差できますが、交差する所では直進します。行の左右の数字はその行で最も近い横線が通るマスの数、列の上下の数字はその列で最も近い縦線が通るマスの数です。0はそのような線がないことを表します。",
  },
  shared: [m.lnBranch, m.lnDeadEnd, m.lnPlLoop, m.nmSightNe, m.xNumberRange, m.xNoLoop],
  messages: {
    nmSightNe: [
      "A number differs from the count of cells on the nearest line that runs its way.",
      "数字が、その向きに伸びる最も近い線のマスの数と違います。",
    ],
    xNumberRange: [
      "A number is 1, though every line has at least two cells.",
      "線は必ず2マス以上なのに、数字が1です。",
    ],
  },
};
