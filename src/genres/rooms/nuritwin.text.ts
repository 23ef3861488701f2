import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Nuritwin", ja: "ぬりツイン" },
  description: {
    en: "Shade cells so that those of each room form two blocks of equal size. A number is the size of either block in its room. Taken together, the shaded cells are connected and fill no 2×2 square.",
    ja: "どの部屋でも、黒マスが同じマス数の2つのブロックに分かれるように塗ります。数字はその部屋のブロック1つ分のマス数です。盤面全体では黒マスはひとつながりで、2×2を埋めません。",
  },
  shared: [m.cs2x2, m.bkSizeNe, m.bkDifferentShape, m.csDivide, m.bkNoShade, m.xRoomNumbers, m.bkUnitNe2],
  messages: {
    bkSizeNe: ["A block's size differs from the number in its room.", "ブロックのマス数が部屋の数字と合いません。"],
    bkDifferentShape: ["The two blocks of a room differ in size.", "部屋の2つのブロックのマス数が違います。"],
    bkUnitNe2: ["A room does not hold exactly two blocks.", "部屋のブロックがちょうど2つではありません。"],
  },
};
