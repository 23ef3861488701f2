import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Minarism", ja: "マイナリズム" },
  description: {
    en: "Fill every cell with a number from 1 to the board's longer side, so that none repeats in a row or a column. An arrow between two cells points at the smaller number, and a circled number is the difference between the two.",
    ja: "どの行や列でも重ならないように、すべてのマスに、1から盤面の長いほうの辺のマス数までの数字を入れます。マスの間の矢印は小さいほうの数字を指し、丸の中の数字は両側の数字の差です。",
  },
  shared: [m.nmDupRow, m.ceNoNum, m.xNumberRange],
  messages: {
    nmSubNe: [
      "A circled number is not the difference between the numbers beside it.",
      "丸の中の数字が、両側の数字の差と合いません。",
    ],
    nmIneqNe: ["An arrow does not point at the smaller number.", "矢印が小さいほうの数字を指していません。"],
  },
};
