import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Canal View", ja: "Canal View" },
  description: {
    en: "Shade a connected canal that fills no 2×2 square. A clue stays unshaded, and its number counts the shaded cells in the unbroken lines that lead up, down, left and right from it.",
    ja: "2×2を埋めない、ひとつながりの黒マスの運河を作ります。ヒントのマスは塗りません。数字は、そのマスの隣から上下左右へ途切れずに続く黒マスの数の合計です。",
  },
  shared: [m.cs2x2, m.csDivide, m.xClueShaded],
  messages: {
    nmShadeViewNe: [
      "A number differs from the count of shaded cells that lead straight away from it.",
      "数字が、そこからまっすぐ続く黒マスの数と合いません。",
    ],
  },
};
