import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "All or Nothing", ja: "オールｏｒナッシング" },
  description: {
    en: "Draw one loop, without branches or crossings. It either passes through a room once and visits all its cells, or misses it altogether. Rooms that it misses never share a side.",
    ja: "枝分かれも交差もない輪を1つ作ります。輪はどの部屋も、1回ですべてのマスを通るか、まったく通らないかのどちらかです。輪が通らない部屋どうしは辺で接しません。",
  },
  shared: [m.lnBranch, m.lnCross, m.lnDeadEnd, m.lnPlLoop, m.bkPassTwice, m.bkLineNe, m.cbNoLine, m.xNoLoop],
  messages: {
    bkPassTwice: ["The loop enters a room more than once.", "輪が同じ部屋に2回以上入っています。"],
    bkLineNe: ["The loop visits only a part of a room.", "輪が部屋の一部しか通っていません。"],
    cbNoLine: ["Two rooms that the loop misses share a side.", "輪が通らない部屋どうしが隣り合っています。"],
  },
};
