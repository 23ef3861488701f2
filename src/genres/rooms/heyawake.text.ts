import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Heyawake", ja: "へやわけ" },
  description: {
    en: "Shade cells so that none share a side and the unshaded cells stay connected. A number counts the shaded cells of its room. A straight run of unshaded cells crosses at most one wall.",
    ja: "黒マスが辺で接さず、白マスがひとつながりになるように塗ります。数字はその部屋の黒マスの数です。まっすぐ続く白マスが越えてよい境界線は1本までです。",
  },
  shared: [m.brNoShade, m.csAdjacent, m.cuDivideRB, m.bkShadeNe, m.xRoomNumbers, m.bkUnshadeConsecGt3],
};
