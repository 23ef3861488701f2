import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Shimaguni", ja: "島国" },
  description: {
    en: "Shade one connected island in every room. A number is the size of its room's island. Islands never touch across a wall, and the islands of neighbouring rooms differ in size.",
    ja: "どの部屋にも、つながった黒マスの島を1つ作ります。数字はその部屋の島のマス数です。島は境界線をはさんで接さず、隣り合う部屋の島はマス数が違います。",
  },
  shared: [m.cbShade, m.bkShadeDivide, m.bkShadeNe, m.bkNoShade, m.xRoomNumbers, m.bsEqShade],
};
