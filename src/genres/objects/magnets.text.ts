import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Magnets", ja: "Magnets" },
  description: {
    en: "Leave each room empty, or put one magnet in it: a plus and a minus pole side by side. Like poles never share a side. Of the two numbers outside a row or column, the outer counts its plus poles and the inner its minus poles. Given poles stay, and black cells hold none.",
    ja: "各部屋は空のままにするか、隣り合う＋極と−極からなる磁石を1つ入れます。同じ極どうしは辺で接しません。行や列の外にある2つの数字のうち、外側は＋極の数、内側は−極の数です。最初からある極はそのまま使い、黒いマスには何も入れません。",
  },
  flags: {
    a: {
      en: "Poles of different magnets that share a side must be alike, not unlike.",
      ja: "辺で接する別々の磁石の極は、違う極ではなく同じ極にします。",
    },
  },
  shared: [m.nmAdjacent, m.xClueChanged, m.bkNumGt2],
  messages: {
    nmAdjacent: ["Two like poles share a side.", "同じ極どうしが辺で接しています。"],
    nmAdjDiff: ["Unlike poles meet across a wall.", "違う極どうしが境界線をはさんで接しています。"],
    bkNumGt2: ["A room holds more than two poles.", "部屋に極が3つ以上あります。"],
    bkNumLt2: ["A pole lacks the other half of its magnet.", "磁石のもう一方の極がありません。"],
    exPlusNe: [
      "A number differs from the count of plus poles in its row or column.",
      "数字が、その行や列の＋極の数と合いません。",
    ],
    exMinusNe: [
      "A number differs from the count of minus poles in its row or column.",
      "数字が、その行や列の−極の数と合いません。",
    ],
    xSamePoles: ["The two poles of a magnet are alike.", "1つの磁石の両方の極が同じです。"],
    xLonePole: ["The answer puts a pole in a room of one cell.", "解答が1マスの部屋に極を入れています。"],
  },
};
