import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Tachiawase Block", ja: "たちあわせブロック" },
  description: {
    en: "The left and right halves are two grids. Divide both into the same set of blocks, turned or mirrored as needed. A number is the size of its block, which may hold any count of numbers. When one grid is slid onto the other, no two blocks of one size overlap.",
    ja: "盤面の左半分と右半分は別々の枠です。両方を同じブロックの組に分けます。回転や裏返しで重なる形は同じとみなします。数字はそのブロックのマス数で、1つのブロックにいくつあってもかまいません。2つの枠をそのまま重ねたとき、同じマス数のブロックどうしは重なりません。",
  },
  shared: [m.bkSizeLt, m.bkSizeGt, m.bdDeadEnd, m.xNumberRange],
  messages: {
    ceOverlap: [
      "Two blocks of one size overlap when the grids are laid on each other.",
      "2つの枠を重ねると、同じマス数のブロックが重なります。",
    ],
    bankNe: ["One grid has more blocks of a shape than the other.", "左右の枠で、ブロックの組が違います。"],
    xOddWidth: [
      "The board has an odd number of columns, so it makes no two equal grids.",
      "列の数が奇数なので、同じ大きさの2つの枠になりません。",
    ],
  },
};
