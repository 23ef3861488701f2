import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Disconnection", ja: "ディスコネクション" },
  description: {
    en: "Shade cells so that those of each room form exactly two blocks. Taken together, the shaded cells are connected and fill no 2×2 square.",
    ja: "どの部屋でも、黒マスがちょうど2つのブロックに分かれるように塗ります。盤面全体では黒マスはひとつながりで、2×2を埋めません。",
  },
  shared: [m.cs2x2, m.csDivide, m.bkNoShade, m.bkUnitNe2],
  messages: {
    bkUnitNe2: ["A room does not hold exactly two blocks.", "部屋のブロックがちょうど2つではありません。"],
  },
};
