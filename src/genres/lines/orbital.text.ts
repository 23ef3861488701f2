import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Orbital", ja: "オービタル" },
  description: {
    en: "Draw rectangular loops that together visit every white circle and no black one. They may cross, but share neither a side nor a corner. Each black circle lies inside exactly one loop, and no loop holds two. A number counts the white circles on the loop around it.",
    ja: "長方形の輪をいくつか描いて、すべての白丸を通ります。黒丸は通りません。輪どうしは交差できますが、辺や角は共有しません。黒丸はそれぞれちょうど1つの輪に囲まれ、1つの輪が囲む黒丸は1つまでです。数字は、それを囲む輪が通る白丸の数です。",
  },
  shared: [m.brNoLine, m.lnOnShade, m.lnBranch, m.lnDeadEnd, m.lnIsolate, m.lnNotRect, m.lpNumGt2],
  messages: {
    lnOnShade: ["A line enters a black circle.", "線が黒丸に入っています。"],
    nmPlOrbit: ["Several loops lie around one black circle.", "1つの黒丸を複数の輪が囲んでいます。"],
    lpNumGt2: ["One loop lies around several black circles.", "1つの輪が複数の黒丸を囲んでいます。"],
    nmOrbitNe: [
      "A number differs from the count of white circles on its loop.",
      "数字が、それを囲む輪の通る白丸の数と合いません。",
    ],
    nmNoOrbit: ["No loop lies around a black circle.", "どの輪にも囲まれていない黒丸があります。"],
    lnIsolate: ["The loops miss a white circle.", "輪が通らない白丸があります。"],
  },
};
