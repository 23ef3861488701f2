import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Akari", ja: "美術館" },
  description: {
    en: "Put lights on white cells so that every white cell is lit. A light shines along its row and column as far as a black cell, and never on another light. A number counts the lights beside it.",
    ja: "すべての白マスが照らされるように、白マスに明かりを置きます。光は縦横に黒マスまで届き、ほかの明かりには当たりません。数字は、辺で接するマスの明かりの数です。",
  },
  messages: {
    akariDup: ["Two lights shine on each other.", "明かりどうしが照らし合っています。"],
    nmAkariNe: ["A number differs from the count of lights beside it.", "数字が隣の明かりの数と合いません。"],
    ceDark: ["A cell is not lit.", "光の届かないマスがあります。"],
    xLightOnBlock: ["A light stands on a black cell.", "黒マスに明かりが置かれています。"],
  },
};
