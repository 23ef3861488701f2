import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Circles and Squares", ja: "Circles and Squares" },
  description: {
    en: "Shade every black circle, no white one, and any other cells. The shaded cells are all connected and fill no 2×2 square. Each area of unshaded cells is a square.",
    ja: "黒丸のマスは塗り、白丸のマスは塗らないようにして、マスを塗ります。黒マスはひとつながりで、2×2を埋めません。白マスの領域はどれも正方形になります。",
  },
  shared: [m.brNoShade, m.circleShade, m.circleUnshade, m.cs2x2, m.csDivide],
  messages: {
    cuNotSquare: ["An unshaded area is no square.", "正方形になっていない白マスの領域があります。"],
  },
};
