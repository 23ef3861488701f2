import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Wall Logic", ja: "ウォールロジック" },
  description: {
    en: "From every clue, draw one or more straight arrows up, down, left or right. Their lengths add up to its number. Arrows share no cell, and keep off the clues and the black cells.",
    ja: "どのヒントからも、上下左右へまっすぐな矢印を1本以上伸ばします。数字は、その矢印の長さの合計です。矢印どうしは重ならず、ヒントのマスや黒マスには入りません。",
  },
  shared: [m.brNoLine, m.xLineOnClue],
  messages: {
    brNoLine: ["No arrow is drawn.", "矢印が1本も引かれていません。"],
    nmConnWallGt: ["The arrows of a number add up to more than it.", "矢印の長さの合計が数字より大きいです。"],
    nmConnWallLt: ["The arrows of a number add up to less than it.", "矢印の長さの合計が数字より小さいです。"],
    nmConnNoWall: ["A number has no arrow, or is 0.", "矢印の出ていない数字か、0があります。"],
    lbIsolate: ["An arrow does not start at a clue.", "ヒントから出ていない矢印があります。"],
    xLineOnClue: ["An arrow covers a clue or a black cell.", "矢印がヒントのマスか黒マスに重なっています。"],
    xHiddenNoArrow: ["A question mark has no arrow.", "矢印の出ていない「?」があります。"],
  },
};
