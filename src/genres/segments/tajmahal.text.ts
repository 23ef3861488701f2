import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Taj Mahal", ja: "タージ・マハル" },
  description: {
    en: "Around each circle draw one square, at any tilt, with the circle as its centre and its corners on dots. Squares meet only corner to corner, and all hang together that way. A number counts the squares that its own square meets.",
    ja: "それぞれの丸を中心として、頂点が格子点にある正方形を1つずつ描きます。傾きは自由です。正方形どうしは頂点でだけ接し、全体がひとつながりになります。数字は、その正方形に接する正方形の数です。",
  },
  shared: [m.lnCross, m.lnIsolate, m.lnPlLoop, m.lnOverlap, m.lnPassOver, m.xCross],
  messages: {
    lnPassOver: ["A line passes through a circle.", "線が丸の上を通っています。"],
    lnNotSq: ["A square lacks some of its sides.", "辺の足りない正方形があります。"],
    lnCross: ["Two lines cross.", "線どうしが交差しています。"],
    lnOnClue: ["A corner of a square lies on a circle.", "正方形の頂点が丸の上にあります。"],
    lnOnCorner: ["A corner of a square lies on a side of another.", "正方形の頂点がほかの正方形の辺の上にあります。"],
    lnIsolate: ["A square has no circle at its centre.", "中心に丸のない正方形があります。"],
    lnPlLoop: ["The squares do not all hang together.", "正方形がひとつながりになっていません。"],
    crAdjacent: [
      "A number differs from the count of squares that its own meets.",
      "数字が、接する正方形の数と合いません。",
    ],
    crNoSegment: ["A circle has no square.", "正方形のない丸があります。"],
    xNotSquare: [
      "The lines around a centre are not one square with that centre.",
      "線が、その点を中心とする1つの正方形になっていません。",
    ],
  },
};
