import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Kazunori Room", ja: "かずのりのへや" },
  description: {
    en: "Fill each room with the numbers from 1 to half its size, each on two cells that share a side. No 2×2 square holds one number four times. A circled number is the sum of the two beside it.",
    ja: "どの部屋にも、1から部屋のマス数の半分までの数字を、それぞれ隣り合う2マスに入れます。同じ数字が2×2に並んではいけません。丸の中の数字は、両側の数字の合計です。",
  },
  shared: [m.ceNoNum, m.xNumberRange, m.nmSame2x2, m.nmSumNe],
  messages: {
    bkOddSize: ["A room has an odd count of cells.", "マスの数が奇数の部屋があります。"],
    nmSame2x2: ["One number fills a 2×2 square.", "同じ数字が2×2に並んでいます。"],
    bkSameNumGt2: ["A number stands more than twice in its room.", "同じ数字が1つの部屋に2つより多くあります。"],
    nmSumNe: [
      "A circled number is not the sum of the numbers beside it.",
      "丸の中の数字が、両側の数字の合計と合いません。",
    ],
    nmNotLink: ["A number has no equal neighbour in its room.", "部屋の中で同じ数字と隣り合っていない数字があります。"],
  },
};
