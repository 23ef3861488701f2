import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Geradeweg", ja: "グラーデヴェグ" },
  description: {
    en: "Draw one loop through every circle, without branches or crossings. Each straight part of the loop that passes through a circle, or ends in it, is as long as its number. A circle without a number stands for any one number.",
    ja: "すべての丸を通る、枝分かれも交差もない輪を1つ作ります。丸を通り抜けるか丸で終わるまっすぐな部分は、どれも数字と同じ長さです。数字のない丸には、どれか1つの数字が入ります。",
  },
  flags: { f: { en: "The loop visits every cell.", ja: "輪はすべてのマスを通ります。" } },
  shared: [
    m.lnBranch,
    m.lnCross,
    m.lnDeadEnd,
    m.lnPlLoop,
    m.segShort,
    m.segLong,
    m.ceNoLine,
    m.xNumberRange,
    m.xNoLoop,
    m.numNoLine,
  ],
  messages: {
    segDiff: [
      "The two straight parts that meet in a circle differ in length.",
      "丸で出会う2つのまっすぐな部分の長さが違います。",
    ],
    ceNoLine: ["The loop misses a cell.", "輪が通らないマスがあります。"],
  },
};
