import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Nanameguri", ja: "ななめぐり" },
  description: {
    en: "Draw one loop, without branches or crossings, that passes through every room exactly once. Diagonals part rooms as walls do. The loop visits every cell that has a diagonal, and turns there so as to stay on one side of it.",
    ja: "どの部屋もちょうど1回通る、枝分かれも交差もない輪を1つ作ります。斜線も部屋の境界です。輪は斜線のあるマスをすべて通り、斜線を越えないようにそこで曲がります。",
  },
  shared: [m.lnBranch, m.lnCross, m.lnDeadEnd, m.lnPlLoop, m.bkPassTwice, m.lnIsolate, m.bkNoLine],
  messages: {
    ceIntersect: ["The line runs on both sides of a diagonal.", "線が斜線の両側を通っています。"],
    bkPassTwice: ["The loop enters a room more than once.", "輪が同じ部屋に2回以上入っています。"],
    lnIsolate: ["The loop misses a cell with a diagonal.", "輪が通らない斜線のマスがあります。"],
    bkNoLine: ["The loop misses a room.", "輪が通らない部屋があります。"],
  },
};
