import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Battenberg Painting", ja: "Battenberg Painting" },
  description: {
    en: "Shade cells. A number outside counts the shaded cells of its row or column. The four cells at a corner alternate as on a chessboard if that corner has a symbol, and only then.",
    ja: "マスを塗ります。外の数字は、その行や列の黒マスの数です。記号のある角では周りの4マスが市松模様になり、記号のない角では市松模様になりません。",
  },
  shared: [m.shDiag, m.exShadeNe, m.shNoDiag],
  messages: {
    shDiag: ["Four cells alternate at a corner that has no symbol.", "記号のない角で4マスが市松模様になっています。"],
  },
};
