import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Anymino", ja: "エニーミノ" },
  description: {
    en: "Shade one connected block in every room. All shaded cells are connected, and fill no 2×2 square. Blocks that share a side differ in shape, however they are turned or mirrored, and each block shares a side with one of its own size.",
    ja: "どの部屋にも、つながった黒マスのブロックを1つ作ります。黒マスは全体でひとつながりになり、2×2を埋めません。辺で接するブロックは、回転や裏返しをしても違う形です。どのブロックも、同じマス数のブロックと辺で接します。",
  },
  shared: [m.brNoShade, m.cs2x2, m.bkShadeDivide, m.bsSameShape, m.csDivide, m.bkNoChain, m.bkNoShade],
  messages: {
    bkNoChain: ["A block touches no block of its own size.", "同じマス数のブロックに接していないブロックがあります。"],
  },
};
