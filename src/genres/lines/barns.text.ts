import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Barns", ja: "バーンズ" },
  description: {
    en: "Draw one loop that visits every cell and crosses no wall. On ice it goes straight, and only there may it cross itself.",
    ja: "壁を越えずにすべてのマスを通る輪を1つ描きます。氷の上ではまっすぐ進み、交差できるのは氷の上だけです。",
  },
  shared: [m.lnBranch, m.lnPlLoop, m.ceNoLine, m.lnDeadEnd, m.xLineThroughWall, m.lnCrossExIce, m.lnCurveOnIce],
};
