import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Yajirushi", ja: "見つめあう矢印" },
  description: {
    en: "Put arrows in some white cells. Every arrow faces another that points back at it, across one or more empty white cells and nothing else. Every empty white cell lies between such a pair.",
    ja: "いくつかの白マスに矢印を入れます。矢印は2つずつ、1つ以上の空いた白マスだけをはさんで向かい合います。空いた白マスはどれも、向かい合う矢印の間にあります。",
  },
  shared: [m.xClueChanged, m.arAdjPair, m.arAlone],
  messages: {
    arAdjPair: ["Two arrows that face each other have no cell between them.", "向かい合う矢印の間にマスがありません。"],
    arAlone: ["An arrow does not face one that points back at it.", "矢印の先に、向かい合う矢印がありません。"],
    cuNotPointed: ["No arrow points at an empty cell.", "どの矢印にも指されていない空きマスがあります。"],
  },
};
