import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Snake Egg", ja: "Snake Egg" },
  description: {
    en: "Shade one snake: a path with two ends that touches itself at most at corners. A black circle is one of its ends. The areas of unshaded cells are its eggs, and have exactly the sizes listed below the grid. A number or a question mark lies in an egg, and a number is that egg's size.",
    ja: "両端のある1本のヘビになるようにマスを塗ります。ヘビは自分の体と辺では接しません。黒丸はヘビの端です。白マスのかたまりは卵で、そのマス数は盤面の下に並ぶ数とちょうど一致します。数字と「?」は卵の中にあり、数字はその卵のマス数です。",
  },
  shared: [
    m.brNoShade,
    m.cs2x2,
    m.circleUnshade,
    m.bkSizeNe,
    m.bankGt,
    m.bankInvalid,
    m.csDivide,
    m.bankLt,
    m.xClueShaded,
    m.shBranch,
    m.shEndpoint,
    m.shLoop,
  ],
  messages: {
    bankGt: ["More eggs have one size than the list allows.", "同じマス数の卵が、指定された数より多くあります。"],
    bankInvalid: ["An egg has a size that is not listed.", "指定にないマス数の卵があります。"],
    bankLt: ["A listed size lacks its egg.", "指定されたマス数の卵が足りません。"],
  },
};
