import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "L-Ring", ja: "えるりんぐ" },
  description: {
    en: "Draw one loop, without branches or crossings, that turns on every arrow. Of the two straight lines that meet there, one runs the way of the arrow, and is one step longer than the other. A question mark is an arrow of any direction.",
    ja: "すべての矢印のマスで曲がる、枝分かれも交差もない輪を1つ作ります。そこから伸びる2本の直線のうち1本は矢印の向きに伸び、もう1本より1マス長くなります。「?」は向きのわからない矢印です。",
  },
  flags: { f: { en: "The loop visits every cell.", ja: "輪はすべてのマスを通ります。" } },
  shared: [m.lnBranch, m.lnCross, m.lnDeadEnd, m.lnPlLoop, m.ceNoLine, m.xNoLoop, m.arNoLine],
  messages: {
    arNoLine: ["The loop does not turn on a clue.", "矢印や「?」のマスで輪が曲がっていません。"],
    arLengthNe: [
      "The line in an arrow's direction is not one step longer than the other.",
      "矢印の向きの線が、もう1本より1マス長くなっていません。",
    ],
    arHatenaNe: [
      "The two lines from a question mark do not form a corner with sides one step apart.",
      "「?」から伸びる2本の線が、長さの差が1の角になっていません。",
    ],
    ceNoLine: ["The loop misses a cell.", "輪が通らないマスがあります。"],
  },
};
