import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Bosnian Road", ja: "ボスニアンロード" },
  description: {
    en: "Shade one loop of cells, one cell wide, that does not touch itself, not even at a corner. Grey cells stay unshaded. A number counts the shaded cells among the eight around it.",
    ja: "幅1マスの輪を1つ、黒マスで作ります。輪は、斜めも含めて自分自身に接してはいけません。灰色のマスは塗りません。数字は、周りの8マスにある黒マスの数です。",
  },
  shared: [m.brNoShade, m.cs2x2, m.csDivide, m.shDiag, m.anShadeNe, m.xClueShaded, m.shBranch, m.shDeadEnd],
  messages: {
    shBranch: ["The loop branches.", "輪が枝分かれしています。"],
    shDeadEnd: ["The loop breaks off.", "輪が途中で切れています。"],
    anShadeNe: ["A number differs from the count of shaded cells around it.", "数字が周りの黒マスの数と合いません。"],
  },
};
