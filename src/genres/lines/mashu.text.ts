import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Masyu", ja: "ましゅ" },
  description: {
    en: "Draw one loop through every pearl, without branches or crossings. It goes straight through a white pearl and turns in at least one of the two cells next to it. It turns on a black pearl and goes straight through both cells next to it.",
    ja: "すべての丸を通る、枝分かれも交差もない輪を1つ作ります。白丸では直進し、前後のマスの少なくとも一方で曲がります。黒丸では曲がり、前後のマスでは直進します。",
  },
  flags: { f: { en: "The loop visits every cell.", ja: "輪はすべてのマスを通ります。" } },
  shared: [
    m.brNoLine,
    m.lnBranch,
    m.lnCross,
    m.lnDeadEnd,
    m.ceNoLine,
    m.lnPlLoop,
    m.mashuBStrig,
    m.mashuOnLine,
    m.mashuWCurve,
  ],
  messages: {
    mashuBCvNbr: ["The line turns right next to a black pearl.", "線が黒丸のすぐ隣で曲がっています。"],
    mashuWStNbr: ["The line turns on neither side of a white pearl.", "線が白丸の前後どちらでも曲がっていません。"],
    ceNoLine: ["The loop misses a cell.", "輪が通らないマスがあります。"],
  },
};
