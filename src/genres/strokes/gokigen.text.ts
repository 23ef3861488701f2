import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Slant", ja: "ごきげんななめ" },
  description: {
    en: "Draw one diagonal in every cell. A number counts the diagonals that end at its corner, and the diagonals never close a ring.",
    ja: "すべてのマスに斜めの線を1本ずつ引きます。数字は、その点に集まる線の本数です。線で輪を作ってはいけません。",
  },
  shared: [m.ceNoSlash, m.crConnSlNe],
  messages: {
    slLoop: ["Diagonals close a ring.", "斜めの線が輪になっています。"],
  },
};
