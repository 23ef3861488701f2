import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Ring-ring", ja: "リングリング" },
  description: {
    en: "Draw rectangular loops that together visit every white cell and no black one. Loops may cross, but share neither a side nor a corner.",
    ja: "長方形の輪をいくつか描いて、すべての白マスを通ります。黒マスは通りません。輪どうしは交差できますが、辺や角は共有しません。",
  },
  shared: [m.brNoLine, m.lnOnShade, m.lnBranch, m.lnDeadEnd, m.cuNoLine, m.lnNotRect],
  messages: {
    lnOnShade: ["A line enters a black cell.", "線が黒マスに入っています。"],
  },
};
