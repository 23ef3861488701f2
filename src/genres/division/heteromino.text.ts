import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Heteromino", ja: "ヘテロミノ" },
  description: {
    en: "Divide the white cells into regions of three. Regions that share a side are never the same shape the same way up.",
    ja: "白マスを3マスずつの領域に分けます。辺で接する領域は、形と向きの両方が同じになってはいけません。",
  },
  shared: [m.bkSizeGt3, m.bdDeadEnd, m.bkSameTouch, m.bkSizeLt3],
};
