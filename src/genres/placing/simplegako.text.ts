import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Simple Gako", ja: "シンプルガコ" },
  description: {
    en: "Write a number in every cell. Each says how many cells of its row and its column hold that number, counting its own once.",
    ja: "すべてのマスに数字を入れます。どの数字も、そのマスの行と列に同じ数字がいくつあるかを表します。そのマス自身は1つと数えます。",
  },
  shared: [m.ceNoNum, m.xNumberRange, m.xClueChanged, m.xHiddenNumber, m.nmCountGt, m.nmCountLt],
  messages: {
    nmCountGt: ["A number stands too often in its row and column.", "行と列にある同じ数字が多すぎます。"],
    nmCountLt: ["A number stands too seldom in its row and column.", "行と列にある同じ数字が足りません。"],
  },
};
