import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Golem Grad", ja: "ゴーレムグラード" },
  description: {
    en: "Join the circles in pairs by lines that never branch or cross, and pass through no clue. The cells of the lines are all connected through their sides, and fill no 2×2 square. The other cells form islands, each with at most one clue, and a number is its island's size.",
    ja: "枝分かれも交差もせず、ヒントを通り抜けない線で、丸を2つずつ結びます。線のあるマスは全体が辺でつながり、2×2を埋めません。残りのマスは島になります。島のヒントは多くても1つで、数字は島のマスの数です。",
  },
  shared: [
    m.brNoLine,
    m.lnBranch,
    m.lnCross,
    m.lcOnNum,
    m.bkNumGe2,
    m.bkSizeNe,
    m.csDivide,
    m.nmNoLine,
    m.lnDeadEnd,
    m.lnOverlap,
    m.laLoop,
  ],
  messages: {
    lnOverlap: ["A line enters the cell of a number or a question mark.", "線が数字か「?」のマスに入っています。"],
    ln2x2: ["Lines and circles fill a 2×2 square.", "線と丸のマスが2×2を埋めています。"],
    lcOnNum: ["A line runs on through a circle.", "線が丸を通り抜けています。"],
    csDivide: ["The cells of the lines are in several pieces.", "線のあるマスがいくつかに分かれています。"],
    nmNoLine: ["A circle lacks its line.", "線の出ていない丸があります。"],
  },
};
