import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Kissing Polyominoes", ja: "Kissing Polyominoes" },
  description: {
    en: "Place every piece of the bank once, turned or mirrored as needed. Two different pieces share a side wherever there is a bar, and nowhere else. Pieces cover no cross.",
    ja: "用意されたピースをすべて1回ずつ置きます。回転や裏返しは自由です。太線のある辺では必ず別々のピースが接し、それ以外の辺では接しません。×のマスにはピースを置きません。",
  },
  shared: [m.bdUnused, m.bankGt, m.bankInvalid, m.bankLt, m.xClueShaded],
  messages: {
    xClueShaded: ["A piece covers a cross.", "ピースが×のマスを覆っています。"],
    csGtLimit: [
      "A block is as large as two pieces that touch without a bar.",
      "太線のない辺でピースどうしが接したような、大きすぎるかたまりがあります。",
    ],
    bdUnused: ["A bar does not lie between two different pieces.", "別々のピースにはさまれていない太線があります。"],
  },
};
