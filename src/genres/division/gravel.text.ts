import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Gravel", ja: "Gravel" },
  description: {
    en: "Shade some cells and divide the others into squares, which fall towards the bottom right: neither the bottom nor the right side of a square lies wholly along shaded cells. Squares of one size share no side. Black circles are shaded and white ones are not. A number gives the side of its square, or the size of its shaded block.",
    ja: "いくつかのマスを黒く塗り、残りを正方形に分けます。正方形は右下へ落ちるので、下の辺や右の辺の全体が黒マスに接してはいけません。同じ大きさの正方形は辺で接しません。黒丸は塗り、白丸は塗りません。数字は、正方形の中では一辺の長さを、黒マスではそのかたまりのマス数を表します。",
  },
  shared: [m.circleShade, m.circleUnshade, m.bkSameTouch, m.bkSizeNe, m.bkNotSquare, m.xClueShaded, m.bkSideNe],
  messages: {
    bkSameTouch: ["Two squares of the same size share a side.", "同じ大きさの正方形が辺で接しています。"],
    bkSideNe: ["A number differs from the side of its square.", "数字が正方形の一辺の長さと違います。"],
    bkNoSupport: [
      "A square has only shaded cells below it, or to its right.",
      "正方形の下か右が黒マスだけで、支えがありません。",
    ],
    bkSizeNe: ["A number differs from the size of its shaded block.", "数字が黒マスのかたまりのマス数と違います。"],
    xClueShaded: ["A cell that is no part of the board is shaded.", "盤面にないマスが黒マスになっています。"],
  },
};
