import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Bunnyhop", ja: "Bunnyhop" },
  description: {
    en: "Draw one loop that hops from corner to corner, without branches or crossings. Each hop joins the two ends of one side of a cell, and bends through that cell. Every white cell has exactly one hop, and no black cell has any.",
    ja: "マスの角から角へ跳びながら進む、枝分かれも交差もない輪を1つ作ります。1回の跳躍は、マスの1辺の両端をそのマスの中を通って結びます。どの白マスもちょうど1回通り、黒マスは通りません。",
  },
  shared: [
    m.lnBranch,
    m.lnCross,
    m.lnPlLoop,
    m.lnDeadEnd,
    m.lnOnShade,
    m.ceNoLine,
    m.lcDeadEnd,
    m.xNoLoop,
    m.xLineOutside,
  ],
  messages: {
    lnOnShade: ["The loop passes through a black cell.", "線が黒マスを通っています。"],
    cePluralLine: ["The loop passes through a cell more than once.", "線が同じマスを2回以上通っています。"],
    lcDeadEnd: ["Half a hop is left in a cell.", "引きかけの線がマスに残っています。"],
    xLineOutside: ["A hop bends out of the board.", "線が盤面の外を通っています。"],
  },
};
