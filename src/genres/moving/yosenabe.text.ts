import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";
import { moveMessages } from "./moving-words.js";

export const text: GenreText = {
  names: { en: "Yosenabe", ja: "よせなべ" },
  description: {
    en: "Slide every circle into a pot (a group of grey cells), in straight lines that neither cross nor pass through another circle. Every pot gets at least one, and a number in a pot is the sum of those that it gets.",
    ja: "すべての丸をまっすぐに動かして鍋（灰色のマスのかたまり）に入れます。動かした線は交差せず、ほかの丸も通りません。どの鍋にも丸が1つ以上入り、鍋の数字は入った丸の数字の合計です。",
  },
  shared: [m.lnBranch, m.lnCross, m.nmConnected, m.laOnNum, m.laIsolate, m.brNoLine, m.laCurve, m.bkNoNum, m.nmOutOfBk],
  messages: {
    ...moveMessages("circle", "circles", "丸"),
    bnIllegalPos: ["A sum stands outside the pots.", "合計の数字が鍋の外にあります。"],
    bkDoubleBn: ["A pot has more than one sum.", "鍋に合計の数字が2つ以上あります。"],
    bkSumNeBn: ["The circles in a pot do not add up to its number.", "鍋に入った丸の合計が鍋の数字と合いません。"],
    bkNoNum: ["A pot stays empty.", "空のままの鍋があります。"],
    nmOutOfBk: ["A circle ends up in no pot.", "鍋に入っていない丸があります。"],
    xZeroSum: ["A pot with a number gets nothing but zeros.", "数字のある鍋に0の丸しか入っていません。"],
  },
};
