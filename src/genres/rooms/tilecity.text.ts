import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Tile City", ja: "タイルシティー" },
  description: {
    en: "Shade whole tiles, so that shaded cells fill no 2×2 square. Connected unshaded tiles form a city, which has one tile of each size from 1 up to its largest. A number stays unshaded, and is the size of the largest tile of its city.",
    ja: "黒マスが2×2を埋めないように、タイルごとに塗ります。つながった白いタイルの集まりを街と呼び、どの街にも1マスから最大のものまで、各大きさのタイルが1枚ずつあります。数字のマスは塗らず、数字はその街で最大のタイルのマス数です。",
  },
  shared: [m.bkMixed, m.cs2x2, m.bsSameNum, m.xNumberRange, m.bsNoSequence, m.objShaded],
  messages: {
    bkMixed: ["A tile is only partly shaded.", "一部だけ塗られたタイルがあります。"],
    objShaded: ["A clue cell is shaded.", "ヒントのマスが黒マスになっています。"],
    bsNoSequence: [
      "A city has too few tiles for the size of its largest.",
      "街のタイルの枚数が、最大のタイルのマス数に足りません。",
    ],
    bkMaxSizeNe: [
      "A number differs from the count of tiles in its city.",
      "数字が、その街のタイルの枚数と合いません。",
    ],
    bsSameNum: ["Two tiles of a city have the same size.", "1つの街に同じ大きさのタイルが2枚あります。"],
  },
};
