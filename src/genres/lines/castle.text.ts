import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Castle Wall", ja: "Castle Wall" },
  description: {
    en: "Draw one loop, without branches or crossings, that keeps off the clue cells. White clues lie inside it, black ones outside, and grey ones on either side. A number counts the loop's steps from cell to cell that lie ahead of its arrow and run along it.",
    ja: "ヒントのマスを通らない、枝分かれも交差もない輪を1つ作ります。白いヒントは輪の内側、黒いヒントは外側にあり、灰色はどちらでもかまいません。数字は、矢印の先で矢印に沿って走る線の長さの合計です。",
  },
  shared: [
    m.lnBranch,
    m.lnCross,
    m.lnDeadEnd,
    m.lnPlLoop,
    m.brNoLine,
    m.shInside,
    m.anNoArrow,
    m.xLineOnClue,
    m.anLineLt,
  ],
  messages: {
    anLineGt: ["There is more line along an arrow than its number says.", "矢印の先の線が数字より長くなっています。"],
    shInside: ["A black clue lies inside the loop.", "黒いヒントが輪の内側にあります。"],
    cuOutside: ["A white clue lies outside the loop.", "白いヒントが輪の外側にあります。"],
  },
};
