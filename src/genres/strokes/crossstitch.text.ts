import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Crossstitch", ja: "クロスステッチ" },
  description: {
    en: "Draw diagonals through white cells to make exactly two loops, which never branch or meet at a corner. They may cross each other inside a cell, but no two such cells share a side. A number with an arrow counts the crossings that way, up to the next black cell. One without counts the corners of its cell that lie on a loop. A question mark is not 0.",
    ja: "白マスに斜めの線を引いて、輪をちょうど2つ作ります。輪は枝分かれせず、格子点で交わりません。2つの輪はマスの中で交差できますが、交差のあるマスは縦横に隣り合いません。矢印付きの数字は、その向きで次の黒マスまでにある交差の数です。矢印のない数字は、そのマスの四隅のうち輪が通る点の数です。「?」は0ではありません。",
  },
  shared: [
    m.lnOnShade,
    m.anNoArrow,
    m.lnBranch,
    m.lnCross,
    m.lnDeadEnd,
    m.lnPlLoop,
    m.anNumberNe,
    m.cxAdjacent,
    m.nmCircleNe,
  ],
  messages: {
    lnOnShade: ["A diagonal lies in a black cell.", "黒マスに斜めの線があります。"],
    anNoArrow: ["A number above 4 needs an arrow.", "5以上の数字に矢印がありません。"],
    nmCircleNe: [
      "A number differs from the count of its cell's corners that lie on a loop.",
      "数字が、四隅のうち輪が通る点の数と合いません。",
    ],
    nmHatenaNe: [
      "No loop passes a corner of a question mark without an arrow.",
      "矢印のない「?」の四隅をどの輪も通っていません。",
    ],
    anNumberNe: [
      "A number differs from the count of crossings along its arrow.",
      "数字が、矢印の先にある交差の数と合いません。",
    ],
    anHatenaNe: ["No crossing lies along the arrow of a question mark.", "「?」の矢印の先に交差がありません。"],
    lnPlLoop: ["The count of loops is not two.", "輪の数が2つではありません。"],
  },
};
