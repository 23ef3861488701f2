import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "FiveCells", ja: "ファイブセルズ" },
  description: {
    en: "Divide the white cells into regions of five. A number counts the walls along its cell, the frame and the sides of black cells included. No wall ends in the open.",
    ja: "白マスを5マスずつの領域に分けます。数字はそのマスの辺にある境界線の本数で、外枠や黒マスとの境も数えます。境界線は途中で終わりません。",
  },
  shared: [m.nmBorderNe, m.bdDeadEnd, m.bkSizeGt5],
  messages: {
    bkSizeLt5: ["A region has fewer than five cells.", "領域のマスが5つより少ないです。"],
  },
};
