import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Slant", ja: "ごきげんななめ" },
  description: {
    en: "Draw one diagonal in every cell. A number counts the diagonals that end at its corner, and the diagonals never close a ring.",
    ja: "すべてのマスに斜めの線を1本ずつ引きます。数字は、その点に集まる線の本数です。線で輪を作ってはいけません。",
  },
  messages: {
    slLoop: ["Diagonals close a ring.", "斜めの線が輪になっています。"],
    crConnSlNe: [
      "A number differs from the count of diagonals that end at it.",
      "数字が、そこに集まる線の本数と合いません。",
    ],
    ceNoSlash: ["A cell has no diagonal.", "斜めの線のないマスが残っています。"],
  },
};
