import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Tri-place", ja: "トリプレイス" },
  description: {
    en: "Divide the white cells into regions of three. A number counts the straight regions that have a cell in the run of white cells to its right, or below it.",
    ja: "白マスを3マスずつの領域に分けます。数字は、その右または下に続く白マスの並びにかかる、まっすぐな領域の数です。",
  },
  shared: [m.bkSizeGt3, m.xSumWithoutBlock, m.bkSizeLt3],
  messages: {
    asLblockNe: [
      "A number differs from the count of straight regions in its run.",
      "数字が、その並びにかかるまっすぐな領域の数と合いません。",
    ],
  },
};
