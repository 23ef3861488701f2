import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Toichika", ja: "遠い誓い" },
  description: {
    en: "Put one arrow in each room. Every arrow faces another that points back at it, with no arrow between them, and the rooms of such a pair share no side.",
    ja: "どの部屋にも矢印を1つ入れます。矢印は2つずつ、間にほかの矢印をはさまずに向かい合います。向かい合う矢印の部屋どうしは辺を接しません。",
  },
  shared: [m.bkNumGe2, m.bkNoNum, m.xClueChanged, m.arAdjPair, m.arAlone],
  messages: {
    bkNumGe2: ["A room has more than one arrow.", "部屋に矢印が2つ以上あります。"],
    arAdjPair: [
      "Two arrows that face each other lie in neighbouring rooms.",
      "向かい合う矢印が隣どうしの部屋にあります。",
    ],
    arAlone: ["An arrow does not face one that points back at it.", "矢印の先に、向かい合う矢印がありません。"],
    bkNoNum: ["A room has no arrow.", "部屋に矢印がありません。"],
  },
};
