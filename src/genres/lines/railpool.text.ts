import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Rail Pool", ja: "Rail Pool" },
  description: {
    en: "Draw one loop, without branches or crossings, that visits every white cell and no black one. The numbers in a room list all the lengths of the straight runs that have a cell in it, each measured from turn to turn. Every question mark stands for one further length.",
    ja: "すべての白マスを通り、黒マスは通らない、枝分かれも交差もない輪を1つ作ります。部屋の数字は、その部屋にかかる直線部分の長さをもれなく挙げたものです。長さは曲がり角から曲がり角までで測ります。「?」は、それぞれほかと異なる長さを1つ表します。",
  },
  shared: [m.lnBranch, m.lnCross, m.lnDeadEnd, m.lnPlLoop, m.ceNoLine, m.xLineOnClue, m.xNoLoop],
  messages: {
    segUnclued: [
      "A straight run has a length that its room does not list.",
      "部屋の数字にない長さの直線部分があります。",
    ],
    clueUnused: [
      "No straight run in a room is as long as one of its numbers.",
      "その長さの直線部分が部屋にない数字があります。",
    ],
    tooManyUnspecified: [
      "A room has more different lengths than clues.",
      "部屋にかかる長さの種類が、ヒントの数を超えています。",
    ],
    tooFewUnspecified: [
      "A room has fewer different lengths than clues.",
      "部屋にかかる長さの種類が、ヒントの数に足りません。",
    ],
    ceNoLine: ["The loop misses a cell.", "輪が通らないマスがあります。"],
    xLineOnClue: ["The line enters a black cell.", "線が黒マスに入っています。"],
  },
};
