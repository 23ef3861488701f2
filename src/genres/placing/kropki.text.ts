import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Kropki", ja: "Kropki" },
  description: {
    en: "Fill every cell with a number from 1 to the board's longer side, so that none repeats in a row or a column. A white dot lies between all neighbours that differ by 1, and a black dot wherever one is twice the other. Between 1 and 2 it may be either.",
    ja: "どの行や列でも重ならないように、すべてのマスに数字を入れます。数字は1以上で、上限は盤面の長いほうの辺のマス数です。差が1の隣どうしの間には必ず白丸が、一方が他方の2倍なら必ず黒丸があります。1と2の間はどちらの丸でもかまいません。",
  },
  shared: [m.nmDupRow, m.ceNoNum, m.xNumberRange, m.nmSubNe1],
  messages: {
    nmSubNe1: ["The numbers beside a white dot do not differ by 1.", "白丸の両側の数字の差が1になっていません。"],
    nmSubEq1: ["Neighbours differ by 1 but have no white dot.", "差が1の数字の間に白丸がありません。"],
    nmDivNe2: [
      "Beside a black dot, neither number is twice the other.",
      "黒丸の両側の数字が2倍の関係になっていません。",
    ],
    nmDivEq2: ["A number is twice its neighbour but has no black dot.", "2倍の関係にある数字の間に黒丸がありません。"],
  },
};
