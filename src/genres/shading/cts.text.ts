import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Cross the Streams", ja: "Cross the Streams" },
  description: {
    en: "Shade connected cells that fill no 2×2 square. The clues beside a row or a column are the lengths of its runs of shaded cells, in order. A question mark is one run of any length, and an asterisk any number of runs, or none. A line without clues may have any runs.",
    ja: "黒マスがひとつながりで2×2を埋めないように塗ります。行や列の外のヒントは、そこで続けて塗るマスの数を順に表します。「?」は長さの分からない並び1つ、「*」は0個以上の並びです。ヒントのない行や列は自由に塗れます。",
  },
  shared: [m.cs2x2, m.csDivide, m.exNoMatch],
};
