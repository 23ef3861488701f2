import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Slovak Sums", ja: "Slovak Sums" },
  description: {
    en: "Write each number of the range above the board once in every row and column, and leave the other white cells empty. A black cell's number is the sum of those that share a side with it, and its dots, if it has any, count them.",
    ja: "どの行や列にも、盤面の上に示された範囲の数字を1つずつ入れ、残りの白マスは空けておきます。黒マスの数字は上下左右にある数字の合計で、点があれば、その数は上下左右にある数字の個数です。",
  },
  shared: [m.nmDupRow, m.xNumberOnBlock, m.xNumberRange, m.nmCircleNe, m.nmMissRow, m.nqAroundSumNe],
  messages: {
    nmCircleNe: [
      "A black cell's dots differ from the count of numbers beside it.",
      "黒マスの点の数が、隣にある数字の個数と合いません。",
    ],
    nqAroundSumNe: [
      "A black cell's number is not the sum of those beside it.",
      "黒マスの数字が、隣にある数字の合計と合いません。",
    ],
    nmMissRow: ["A row or a column lacks a number.", "行か列に足りない数字があります。"],
    xSumBesideEmpty: [
      "A black cell next to an empty one does not have the sum of the numbers beside it.",
      "空きマスに接する黒マスの数字が、隣にある数字の合計と合いません。",
    ],
  },
};
