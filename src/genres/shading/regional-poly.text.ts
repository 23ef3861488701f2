import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Regional Polyominoes", ja: "Regional Polyominoes" },
  description: {
    en: "Place every piece of the bank once, turned or mirrored as needed. Each piece lies within one room, and no room has two. Pieces never touch, not even at a corner, and cover no cross.",
    ja: "用意されたピースをすべて1回ずつ置きます。回転や裏返しは自由です。ピースは太線をまたがず、1つの部屋に1つまでしか入りません。ピースどうしは斜めにも接さず、×のマスには置きません。",
  },
  shared: [m.cbShade, m.bkShadeDivide, m.shDiag, m.bankGt, m.bankInvalid, m.bankLt, m.xClueShaded],
  messages: {
    xClueShaded: ["A piece covers a cross.", "ピースが×のマスを覆っています。"],
    bkShadeDivide: ["A room holds more than one piece.", "1つの部屋にピースが2つ以上あります。"],
    shDiag: ["Two pieces touch at a corner.", "ピースどうしが斜めに接しています。"],
    xRoomShared: [
      "A room holds more than one piece, though crosses may lie between them.",
      "×で隔てられていても、1つの部屋にピースを2つ以上は置けません。",
    ],
  },
};
