import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Land Measurement", ja: "ランドメジャー" },
  description: {
    en: "Shade cells so that they form no loop, not even a 2×2 square. A number counts the cells of the shortest shaded path that takes in all the shaded cells at its corner, so a 0 has none. At an ∞, two shaded cells meet that no such path joins.",
    ja: "黒マスが、2×2も含めて輪を作らないように塗ります。数字は、その点を囲む黒マスをすべて通る、最も短い黒マスの道のマス数です。0の周りに黒マスはありません。∞の周りには、互いにつながっていない黒マスが2つあります。",
  },
  shared: [m.brNoShade, m.cs2x2, m.csLoop],
  messages: {
    csLoop: ["Shaded cells form a loop.", "黒マスが輪を作っています。"],
    crShade0: ["A shaded cell touches a 0.", "0の周りに黒マスがあります。"],
    crShadeDistNe: [
      "A number differs from the length of the path through the shaded cells at its corner.",
      "数字が、その点を囲む黒マスを通る道の長さと合いません。",
    ],
    crShadeInfinite: [
      "An ∞ lacks two shaded cells of different blocks.",
      "∞の周りが、つながっていない2つの黒マスになっていません。",
    ],
  },
};
