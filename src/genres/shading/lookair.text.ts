import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Look-Air", ja: "るっくえあ" },
  description: {
    en: "Shade square blocks. Two of the same size may not face each other along a row or a column with only unshaded cells between them. A number, which may be shaded, counts the shaded cells among its own and the four beside it.",
    ja: "黒マスのかたまりがどれも正方形になるように塗ります。同じ大きさの正方形どうしが、白マスだけをはさんで縦や横に向かい合ってはいけません。数字は、そのマスと上下左右のマスにある黒マスの数です。数字のマスも塗れます。",
  },
  shared: [m.brNoShade, m.csNotSquare],
  messages: {
    lookairBC: [
      "Two blocks of the same size are in sight of each other.",
      "同じ大きさのかたまりどうしが向かい合っています。",
    ],
    nmShade5Ne: [
      "A number differs from the count of shaded cells on it and beside it.",
      "数字が、そのマスと上下左右にある黒マスの数と合いません。",
    ],
  },
};
