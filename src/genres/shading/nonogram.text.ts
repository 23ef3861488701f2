import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Nonogram", ja: "ののぐらむ" },
  description: {
    en: "Shade cells. The numbers beside a row or a column are the lengths of its runs of shaded cells, in order. A line without numbers stays empty.",
    ja: "マスを塗ります。行や列の外の数字は、そこで続けて塗るマスの数を順に表します。数字のない行や列は塗りません。",
  },
  shared: [m.exNoMatch],
};
