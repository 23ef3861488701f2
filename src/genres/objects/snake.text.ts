import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Snake", ja: "Snake" },
  description: {
    en: "Shade one path with two ends that never touches itself, not even at a corner. A black circle is one of its ends, and a white circle lies on it between them. A number outside counts the shaded cells in its row or column.",
    ja: "両端のある1本の道になるようにマスを塗ります。道は自分自身と斜めにも接しません。黒丸は道の端、白丸は道の途中のマスです。外の数字は、その行や列の黒マスの数です。",
  },
  shared: [
    m.brNoShade,
    m.cs2x2,
    m.circleUnshade,
    m.shDiag,
    m.exShadeNe,
    m.csDivide,
    m.shBranch,
    m.shEndpoint,
    m.shLoop,
  ],
  messages: {
    circleUnshade: ["The snake misses a circle.", "ヘビの通らない丸があります。"],
    shMidpoint: ["The snake does not run on through a white circle.", "白丸がヘビの途中になっていません。"],
    shDiag: ["The snake touches itself at a corner.", "ヘビが自分の体と斜めに接しています。"],
  },
};
