import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Hinge", ja: "ちょうつがい" },
  description: {
    en: "Shade blocks of cells. Exactly one straight, unbroken stretch of wall cuts each block, into two halves that mirror each other. A number counts its room's shaded cells.",
    ja: "黒マスのブロックを作ります。どのブロックも、まっすぐで切れ目のない境界線1本だけで2つに分かれ、その両側は鏡写しの形になります。数字はその部屋の黒マスの数です。",
  },
  shared: [m.brNoShade, m.bkShadeNe, m.xRoomNumbers],
  messages: {
    bkHingeGt: ["Walls cut a block along more than one line.", "ブロックを切る境界線が一直線上にありません。"],
    bkHingeSplit: ["A block crosses its axis in separate places.", "ブロックが軸を離れた場所でまたいでいます。"],
    bkHingeMirror: [
      "The wall does not cut a block into two mirror images.",
      "ブロックが境界線で鏡写しの2つに分かれていません。",
    ],
    bkHingeLt: ["No wall cuts a block.", "境界線で切られていないブロックがあります。"],
  },
};
