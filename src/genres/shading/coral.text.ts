import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Coral", ja: "Coral" },
  description: {
    en: "Shade connected cells that fill no 2×2 square, so that every unshaded area reaches the frame. The numbers beside a row or a column are the lengths of its runs of shaded cells, in any order. A line without numbers may have any runs.",
    ja: "黒マスがひとつながりで2×2を埋めず、どの白マスの領域も外枠に届くように塗ります。行や列の外の数字は、そこで続けて塗るマスの数を順不同で表します。数字のない行や列は自由に塗れます。",
  },
  shared: [m.cs2x2, m.csDivide, m.exNoMatch],
  messages: {
    cuConnOut: ["An unshaded area does not reach the frame.", "外枠に届かない白マスの領域があります。"],
  },
};
