import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Parquet", ja: "Parquet" },
  description: {
    en: "Thick walls enclose rooms, and thin ones cut these into tiles. Shade one whole tile in each room. The shaded cells are all connected, and form neither a loop nor a 2×2 square.",
    ja: "太線で囲まれた部屋が、細線でタイルに分かれています。各部屋でタイルを1枚だけ、まるごと塗ります。黒マスはひとつながりになり、輪も2×2も作りません。",
  },
  shared: [m.bkMixed, m.cs2x2, m.csDivide, m.bkNoShade, m.csLoop],
  messages: {
    bkMixed: ["A tile is only partly shaded.", "一部だけ塗られたタイルがあります。"],
    bkPluralShade: ["Several tiles of a room are shaded.", "1つの部屋でタイルが2枚以上塗られています。"],
    csLoop: ["Shaded cells form a loop.", "黒マスが輪を作っています。"],
    bkNoShade: ["No tile of a room is shaded.", "タイルが1枚も塗られていない部屋があります。"],
  },
};
