import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Akichiwake", ja: "Akichiwake" },
  description: {
    en: "Shade cells so that none share a side and the unshaded cells stay connected. A number is the size of the largest group of connected unshaded cells within its room. A straight run of unshaded cells crosses at most one wall.",
    ja: "黒マスが辺で接さず、白マスがひとつながりになるように塗ります。数字は、その部屋の中でつながった白マスのうち、最も大きいかたまりのマス数です。まっすぐ続く白マスが越えてよい境界線は1本までです。",
  },
  flags: {
    x: {
      en: "A number is only an upper limit, which no group needs to reach.",
      ja: "数字は上限を表すだけで、その大きさのかたまりがなくてもかまいません。",
    },
  },
  shared: [m.brNoShade, m.csAdjacent, m.cuDivideRB, m.bkUnshadeConsecGt3, m.xRoomNumbers],
  messages: {
    cuRoomLt: [
      "No group of unshaded cells in a room is as large as its number.",
      "数字の大きさに届く白マスのかたまりが部屋にありません。",
    ],
    cuRoomGt: [
      "A group of unshaded cells in a room is larger than its number.",
      "部屋の中の白マスのかたまりが数字より大きいです。",
    ],
  },
};
