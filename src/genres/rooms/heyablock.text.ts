import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Heyablock", ja: "へやブロ" },
  description: {
    en: "Shade one connected block in each room. A number is the size of its room's block, so a room with 0 has none. Blocks never share a side across a wall. The unshaded cells are connected, and no straight run of them crosses two walls.",
    ja: "各部屋に、つながった黒マスのブロックを1つ作ります。数字はそのマス数で、0の部屋には作りません。ブロックは境界線をはさんで辺で接しません。白マスはひとつながりで、まっすぐ続く白マスが境界線を2本越えることはありません。",
  },
  shared: [m.cbShade, m.bkShadeDivide, m.cuDivide, m.bkShadeNe, m.bkUnshadeConsecGt3, m.bkNoShade, m.xRoomNumbers],
};
