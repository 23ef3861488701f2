import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Nikoji", ja: "ニコジ" },
  description: {
    en: "Divide the board into regions with one letter each. Regions with the same letter are exact copies: the same shape, the same way up, with the letter in the same place. Regions with different letters differ in shape, however they are turned or mirrored.",
    ja: "盤面を、文字を1つずつ含む領域に分けます。同じ文字の領域は、形も向きも文字の位置も同じです。違う文字の領域は、回転や裏返しをしても違う形です。",
  },
  shared: [m.bkNoNum, m.bkDifferentShape, m.bkNumGe2, m.bdDeadEnd],
  messages: {
    bkDifferentShape: ["Regions with the same letter differ in shape.", "同じ文字の領域の形が違います。"],
    bkDifferentOrientation: ["Regions with the same letter face different ways.", "同じ文字の領域の向きが違います。"],
    bkDifferentPosition: [
      "Regions with the same letter hold it in different places.",
      "同じ文字の領域で、文字の位置が違います。",
    ],
    bkDifferentLetters: ["Regions with different letters have the same shape.", "違う文字の領域が同じ形です。"],
  },
};
