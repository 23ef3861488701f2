import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Heavy Dots", ja: "Heavy Dots" },
  description: {
    en: "Divide the board into regions that contain no 2×2 square. Each holds at most one number, which is its size. Three walls meet at a black dot and four at a white one, counting the frame. At most two meet at a bare corner one step from a dot.",
    ja: "盤面を、2×2のかたまりを含まない領域に分けます。領域に入る数字は1つまでで、そのマス数を表します。外枠も含めて、黒点には3本、白点には4本の境界線が集まります。点の上下左右にある何もない格子点に集まるのは2本までです。",
  },
  shared: [m.bkSizeNe, m.bkNumGe2, m.xNumberRange, m.bdCrossExBP],
  messages: {
    bdCrossExBP: ["Four walls meet at a black dot.", "黒点に境界線が4本集まっています。"],
    bdCrossNearBP: [
      "More than two walls meet at a bare corner next to a dot.",
      "点の隣の格子点に境界線が3本以上集まっています。",
    ],
    bdCrossUnderWhite: ["Fewer than four walls meet at a white dot.", "白点に集まる境界線が4本より少ないです。"],
    bdCrossUnder: ["Fewer than three walls meet at a black dot.", "黒点に集まる境界線が3本より少ないです。"],
    bk2x2: ["A region contains a 2×2 square.", "領域に2×2のかたまりがあります。"],
  },
};
