import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Country Road", ja: "カントリーロード" },
  description: {
    en: "Draw one loop, without branches or crossings, that passes through every room exactly once. A number counts the cells that the loop visits in its room. Cells that the loop misses never touch across a wall.",
    ja: "どの部屋もちょうど1回通る、枝分かれも交差もない輪を1つ作ります。数字は、その部屋で輪が通るマスの数です。輪が通らないマスは、境界線をはさんで接しません。",
  },
  flags: { e: { en: "The loop may miss rooms.", ja: "輪が通らない部屋があってもかまいません。" } },
  shared: [
    m.lnBranch,
    m.lnCross,
    m.bkPassTwice,
    m.bkLineNe,
    m.bkNoLine,
    m.cbNoLine,
    m.lnDeadEnd,
    m.lnPlLoop,
    m.xRoomNumbers,
    m.xNoLoop,
  ],
  messages: {
    bkPassTwice: ["The loop enters a room more than once.", "輪が同じ部屋に2回以上入っています。"],
    bkLineNe: [
      "A number differs from the count of visited cells in its room.",
      "数字が、部屋で輪が通るマスの数と合いません。",
    ],
    bkNoLine: ["The loop misses a room.", "輪が通らない部屋があります。"],
    cbNoLine: [
      "Two cells that the loop misses touch across a wall.",
      "輪が通らないマスが境界線をはさんで接しています。",
    ],
    xZeroVisited: ["The loop visits a room numbered 0.", "0の部屋を輪が通っています。"],
  },
};
