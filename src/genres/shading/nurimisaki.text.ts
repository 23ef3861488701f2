import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Nurimisaki", ja: "ぬりみさき" },
  description: {
    en: "Shade cells so that the unshaded ones stay connected and no 2×2 square is all one colour. The circles are exactly the capes: unshaded cells with one unshaded neighbour. A number counts the unshaded cells in a straight line from its cape, itself included.",
    ja: "白マスがひとつながりになり、同じ色が2×2を埋めないように塗ります。隣の白マスが1つだけの白マスを岬と呼び、丸のマスだけが岬になります。数字は、岬を含めてまっすぐ続く白マスの数です。",
  },
  shared: [m.brNoShade, m.cs2x2, m.cuDivide, m.nmSumViewNe, m.cu2x2, m.xClueShaded],
  messages: {
    circleNotPromontory: [
      "A circle does not have exactly one unshaded neighbour.",
      "丸の隣の白マスがちょうど1つではありません。",
    ],
    nonCirclePromontory: ["A cape lacks a circle.", "丸のないところに岬ができています。"],
  },
};
