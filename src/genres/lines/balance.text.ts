import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Balance Loop", ja: "Balance Loop" },
  description: {
    en: "Draw one loop through every circle, without branches or crossings. Two straight lines leave a circle, each as far as its next turn. They are equally long at a white circle, and differ at a black one. A number is the sum of their lengths.",
    ja: "すべての丸を通る、枝分かれも交差もない輪を1つ作ります。丸から次の曲がり角まで伸びる2本の線は、白丸では同じ長さ、黒丸では違う長さです。数字は2本の長さの合計です。",
  },
  flags: { f: { en: "The loop visits every cell.", ja: "輪はすべてのマスを通ります。" } },
  shared: [m.lnBranch, m.lnCross, m.lnDeadEnd, m.lnPlLoop, m.segShort, m.segLong, m.ceNoLine, m.xNoLoop],
  messages: {
    segShort: [
      "The two lines from a circle add up to less than its number.",
      "丸から伸びる2本の線の合計が数字より短くなっています。",
    ],
    segLong: [
      "The two lines from a circle add up to more than its number.",
      "丸から伸びる2本の線の合計が数字より長くなっています。",
    ],
    segWhiteUneq: ["The two lines from a white circle differ in length.", "白丸から伸びる2本の線の長さが違います。"],
    segBlackEq: ["The two lines from a black circle are equally long.", "黒丸から伸びる2本の線が同じ長さです。"],
    circNoLine: ["The loop misses a circle.", "輪が通らない丸があります。"],
    ceNoLine: ["The loop misses a cell.", "輪が通らないマスがあります。"],
  },
};
