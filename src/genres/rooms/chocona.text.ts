import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Chocona", ja: "チョコナ" },
  description: {
    en: "Shade cells so that every connected block of them is a rectangle, which may lie across walls. A number counts the shaded cells of its room.",
    ja: "黒マスのかたまりがどれも長方形になるように塗ります。かたまりは境界線をまたいでもかまいません。数字はその部屋の黒マスの数です。",
  },
  shared: [m.brNoShade, m.csNotRect, m.bkShadeNe, m.xRoomNumbers],
};
