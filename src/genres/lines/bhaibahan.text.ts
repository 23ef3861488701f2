import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Bhai Bahan", ja: "Bhai Bahan" },
  description: {
    en: "Draw one loop through every circle, without branches or crossings. Of two circles that share a side, it turns in one and goes straight through the other. A number on a turn counts the unbroken series of turns that it is part of, along the loop. A number on a straight cell counts its series of straight cells.",
    ja: "すべての丸を通る、枝分かれも交差もない輪を1つ作ります。辺で接する2つの丸では、一方で曲がり、もう一方で直進します。数字は、そこで曲がるなら続けて曲がるマスの数、直進するなら続けて直進するマスの数を、そのマスも含めて表します。",
  },
  flags: { f: { en: "The loop visits every cell.", ja: "輪はすべてのマスを通ります。" } },
  shared: [
    m.brNoLine,
    m.lnBranch,
    m.lnCross,
    m.lnDeadEnd,
    m.lnPlLoop,
    m.ceNoLine,
    m.bkSizeLt,
    m.bkSizeGt,
    m.lnIsolate,
    m.xNumberRange,
    m.lnCurveEq,
  ],
  messages: {
    lnCurveEq: [
      "The loop turns in both of two neighbouring circles, or in neither.",
      "隣り合う2つの丸が、どちらも曲がるか、どちらも直進しています。",
    ],
    bkSizeLt: [
      "A series of turns or of straight cells is shorter than its number.",
      "続けて曲がる、または直進するマスの数が数字より少なくなっています。",
    ],
    bkSizeGt: [
      "A series of turns or of straight cells is longer than its number.",
      "続けて曲がる、または直進するマスの数が数字より多くなっています。",
    ],
    lnIsolate: ["The loop misses a circle.", "輪が通らない丸があります。"],
    ceNoLine: ["The loop misses a cell.", "輪が通らないマスがあります。"],
  },
};
