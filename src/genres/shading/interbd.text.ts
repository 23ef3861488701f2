import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "International Borders", ja: "International Borders" },
  description: {
    en: "Shade cells to part the others into countries, one for each colour: it holds all the clues of that colour, and none of another. Colours are drawn as shapes. Every shaded cell shares sides with at least two countries. A clue stays unshaded, and its number counts the shaded cells beside it.",
    ja: "マスを塗って、白マスを色ごとに1つの国に分けます。国にはその色のヒントがすべて入り、ほかの色は入りません。色は図形で表します。どの黒マスも2つ以上の国と辺で接します。ヒントのマスは塗らず、数字は辺で接する黒マスの数です。",
  },
  shared: [m.xClueShaded, m.nmShadeGt, m.nmShadeLt],
  messages: {
    bkNoColor: ["A country holds no colour.", "色の入らない国があります。"],
    shSurrounded: [
      "A shaded cell has fewer than two unshaded cells beside it.",
      "黒マスの隣の白マスが2つより少ないです。",
    ],
    bkSepColor: ["One colour is spread over several countries.", "同じ色が別々の国に分かれています。"],
    bkPlColor: ["A country holds different colours.", "国に違う色が混ざっています。"],
    shNoDivide: ["A shaded cell borders on only one country.", "1つの国としか接しない黒マスがあります。"],
  },
};
