import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Yajirushi 2", ja: "見つめあう矢印２" },
  description: {
    en: "Put arrows in some white cells. Every arrow faces another that points back at it, across one or more empty white cells and nothing else. A number counts the arrows beside it, and the empty white cells are all connected.",
    ja: "いくつかの白マスに矢印を入れます。矢印は2つずつ、1つ以上の空いた白マスだけをはさんで向かい合います。数字は辺を接するマスの矢印の数です。空いた白マスは全体がひとつながりになります。",
  },
  shared: [m.arAdjPair, m.arAlone, m.bkDivide],
  messages: {
    nmArrowGt: ["A number has too many arrows beside it.", "数字の隣の矢印が多すぎます。"],
    bkDivide: ["The empty white cells are not all connected.", "何も入らない白マスがひとつながりになっていません。"],
    arAdjPair: ["Two arrows that face each other have no cell between them.", "向かい合う矢印の間にマスがありません。"],
    arAlone: ["An arrow does not face one that points back at it.", "矢印の先に、向かい合う矢印がありません。"],
    nmArrowLt: ["A number has too few arrows beside it.", "数字の隣の矢印が足りません。"],
  },
};
