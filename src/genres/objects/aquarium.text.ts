import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Aquarium", ja: "アクアプレース" },
  description: {
    en: "Shade cells to fill them with water, seen from the side. Below water and to its left and right there is a wall, the frame or more water. Connected water in a tank stands equally high wherever it has a surface, and nowhere higher. A number outside counts the water cells of its row or column.",
    ja: "横から見た水槽のマスを塗って水を入れます。水の下と左右は、境界線か外枠か水です。水槽の中でつながった水の水面はどこも同じ高さで、それより上に水はありません。外の数字は、その行や列の水のマスの数です。",
  },
  flags: {
    r: {
      en: "All the water of a tank stands equally high, even where it is not connected.",
      ja: "つながっていない水も、同じ水槽の中では高さがそろいます。",
    },
  },
  shared: [m.brNoShade, m.exShadeNe],
  messages: {
    csNoSupport: [
      "Water would flow into an empty cell below or beside it.",
      "水が下や横の空のマスへ流れ出してしまいます。",
    ],
    csNoLevel: ["Connected water stands higher than one of its surfaces.", "つながった水の高さがそろっていません。"],
    bkNoLevel: [
      "A tank has an empty cell no higher than some of its water.",
      "水槽の中で、水と同じ高さかそれより下に空のマスがあります。",
    ],
  },
};
