import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Ayeheya", ja: "∀人∃ＨＥＹＡ" },
  description: {
    en: "Shade cells so that none share a side and the unshaded cells stay connected. A number counts the shaded cells of its room. Every room, with its shaded cells, looks the same after half a turn. A straight run of unshaded cells crosses at most one wall.",
    ja: "黒マスが辺で接さず、白マスがひとつながりになるように塗ります。数字はその部屋の黒マスの数です。どの部屋も、黒マスごと半回転すると元と重なります。まっすぐ続く白マスが越えてよい境界線は1本までです。",
  },
  shared: [m.brNoShade, m.csAdjacent, m.cuDivideRB, m.bkShadeNe, m.bkUnshadeConsecGt3, m.xRoomNumbers],
  messages: {
    bkNotSymShade: [
      "The shaded cells of a room change after half a turn.",
      "半回転すると黒マスの並びが変わる部屋があります。",
    ],
    bkNotSymRoom: ["The shape of a room changes after half a turn.", "半回転すると形が変わる部屋があります。"],
  },
};
