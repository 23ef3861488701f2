import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Cocktail Lamp", ja: "カクテルランプ" },
  description: {
    en: "Shade at most one connected block in each room. A number is the size of its room's block. Blocks never share a side across a wall, and fill no 2×2 square. All blocks are connected through their corners.",
    ja: "各部屋に、つながった黒マスのブロックを1つまで作ります。数字はその部屋のブロックのマス数です。ブロックは境界線をはさんで辺で接さず、2×2を埋めません。すべてのブロックは角でひとつながりになります。",
  },
  shared: [m.cbShade, m.cs2x2, m.bkShadeDivide, m.bkShadeNe, m.csDivide, m.xRoomNumbers],
  messages: {
    csDivide: [
      "The blocks are not all connected through their corners.",
      "ブロックが角でひとつながりになっていません。",
    ],
  },
};
