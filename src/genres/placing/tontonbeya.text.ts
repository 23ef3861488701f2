import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Tontonbeya", ja: "とんとんべや" },
  description: {
    en: "Put a circle, a triangle or a square in every cell. Within a room, the equal shapes form one connected cluster, and all clusters have the same size. Every cluster shares a side with just one cluster of its shape in another room.",
    ja: "すべてのマスに○、△、□のどれかを入れます。部屋の中で同じ記号は1つのかたまりになり、かたまりの大きさはどれも同じです。どのかたまりも、ほかの部屋にある同じ記号のかたまりちょうど1つと辺を接します。",
  },
  shared: [m.nmDivide, m.ceNoNum, m.xNumberRange, m.xClueChanged, m.xHiddenNumber],
  messages: {
    nmAdjacentGt2: [
      "A cluster meets its shape in more than one other room.",
      "かたまりが、2つ以上のほかの部屋で同じ記号と接しています。",
    ],
    nmDivide: ["The equal shapes of a room are not connected.", "部屋の中の同じ記号がつながっていません。"],
    nmSizeNe: ["The clusters of a room differ in size.", "部屋の中のかたまりの大きさがそろっていません。"],
    nmAdjacentLt2: [
      "A cluster meets its shape in no other room.",
      "かたまりが、ほかの部屋の同じ記号と接していません。",
    ],
    ceNoNum: ["A cell has no shape.", "記号のないマスがあります。"],
    xNumberRange: [
      "A cell holds something that is none of the three shapes.",
      "3つの記号のどれでもないものが入っています。",
    ],
    xHiddenNumber: [
      "Once the question marks are filled in, a shape breaks a rule.",
      "「?」を埋めると、ルールに合わない記号ができます。",
    ],
  },
};
