import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Onsen-meguri", ja: "温泉めぐり" },
  description: {
    en: "Draw one loop through each circle, so that loops neither branch nor meet, and together reach every room. A loop never comes back to a room, and has equally many cells in all its rooms. A number in its circle says how many.",
    ja: "丸ごとに、その丸を通る輪を1つ作ります。輪は枝分かれも交差もせず、どの部屋にもいずれかの輪が入ります。輪は一度出た部屋には戻らず、どの部屋でも同じ数のマスを通ります。丸の数字はそのマスの数です。",
  },
  shared: [
    m.lnBranch,
    m.lnCross,
    m.lnDeadEnd,
    m.bkNoLine,
    m.lnIsolate,
    m.blLineNe,
    m.blPassTwice,
    m.lpNoNum,
    m.lpNumGt2,
  ],
  messages: {
    lpNumGt2: ["A loop passes more than one circle.", "1つの輪が丸を2つ以上通っています。"],
    blLineNe: [
      "A loop's number differs from the count of its cells in a room.",
      "輪の数字が、部屋でその輪が通るマスの数と合いません。",
    ],
    blLineDiff: [
      "A loop has fewer cells in one room than in another.",
      "1つの輪の通るマスの数が、部屋によって異なります。",
    ],
    lnIsolate: ["No loop passes a circle.", "輪が通らない丸があります。"],
  },
};
