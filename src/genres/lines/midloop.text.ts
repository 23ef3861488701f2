import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Mid-loop", ja: "ミッドループ" },
  description: {
    en: "Draw one loop through every dot, without branches or crossings. A dot lies in the very middle of a straight part of the loop, from one turn to the next.",
    ja: "すべての点を通る、枝分かれも交差もない輪を1つ作ります。点は、曲がり角から次の曲がり角までのまっすぐな部分のちょうど真ん中にあります。",
  },
  flags: { f: { en: "The loop visits every cell.", ja: "輪はすべてのマスを通ります。" } },
  shared: [m.lnBranch, m.lnCross, m.lnDeadEnd, m.lnPlLoop, m.brNoLine, m.ceNoLine],
  messages: {
    lnOnCenter: [
      "A dot is not in the middle of a straight part of the line.",
      "点が線のまっすぐな部分の真ん中にありません。",
    ],
    lnOnDot: ["The loop misses a dot.", "輪が通らない点があります。"],
    ceNoLine: ["The loop misses a cell.", "輪が通らないマスがあります。"],
    xWhiteDot: [
      "A white dot is not in the middle of a straight part of the line.",
      "白い点が線のまっすぐな部分の真ん中にありません。",
    ],
    xDotOnCorner: ["A dot lies on a corner, which no line can reach.", "線の通れないマスの角に点があります。"],
  },
};
