import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Tawamurenga", ja: "たわむれんが" },
  description: {
    en: "Shade bricks so that each rests on a shaded one, unless it is in the bottom row. No three shaded bricks lie side by side in a row. A number is never shaded, and counts the shaded bricks among the six around it.",
    ja: "れんがを塗ります。いちばん下の段を除き、塗ったれんがのすぐ下には塗ったれんがが必要です。横に3つ続けて塗ってはいけません。数字のれんがは塗らず、数字は周りの6つのうち塗る数を表します。",
  },
  shared: [m.brNoShade, m.xClueShaded, m.nmShadeNe],
  messages: {
    csConsecGt3: ["Three shaded cells lie side by side.", "黒マスが横に3つ続いています。"],
    csNotOnShade: ["A shaded cell rests on no other.", "すぐ下に黒マスのない黒マスがあります。"],
    xOffBoard: ["A cell that its row lacks is in use.", "その段にないマスが使われています。"],
  },
};
