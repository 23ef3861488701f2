import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Diamond Chain", ja: "ダイヤモンドチェーン" },
  description: {
    en: "Place diamonds, each around a corner and within the four cells there. They share no cell with each other or with a black cell. A number counts the diamonds whose tips touch its cell. All diamonds and black cells are connected through the points where they touch.",
    ja: "格子点を中心に、周りの4マスに収まるひし形を置きます。ひし形は、ほかのひし形や黒マスと同じマスを使えません。数字は、そのマスに頂点で接するひし形の数です。ひし形と黒マスは、接する点を通じて全体がつながります。",
  },
  shared: [m.lnPlLoop, m.cxOverlap],
  messages: {
    cxOverlap: [
      "A diamond shares a cell with another, or covers a black cell.",
      "ひし形が、ほかのひし形や黒マスと同じマスを使っています。",
    ],
    nmDiamondGt: ["More diamonds touch a black cell than its number.", "黒マスに接するひし形が数字より多いです。"],
    nmDiamondLt: ["Fewer diamonds touch a black cell than its number.", "黒マスに接するひし形が数字より少ないです。"],
    lnPlLoop: [
      "The diamonds and black cells fall into several groups.",
      "ひし形と黒マスがいくつかのまとまりに分かれています。",
    ],
  },
};
