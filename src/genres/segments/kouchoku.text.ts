import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Kouchoku", ja: "交差は直角に限る" },
  description: {
    en: "Join all points into one loop by straight lines, which pass through no other point and cross only at right angles. The loop visits the points with one letter in a row, and goes from one letter to another only by way of a black point.",
    ja: "すべての点をまっすぐな線で結び、輪を1つ作ります。線はほかの点の上を通らず、交差するときは直角に限ります。同じ文字の点は続けて通り、違う文字へは黒い点を通ってから進みます。",
  },
  shared: [
    m.brNoLine,
    m.lnBranch,
    m.lnPlLoop,
    m.lnDeadEnd,
    m.nmConnDiff,
    m.lnIsolate,
    m.lnOverlap,
    m.lnPassOver,
    m.nmLineLt2,
    m.nmNotConseq,
  ],
  messages: {
    lnIsolate: ["A line ends where there is no point.", "線の端が点のないところにあります。"],
    lnBranch: ["More than two lines meet at a point.", "1つの点に線が3本以上集まっています。"],
    nmConnDiff: ["A line joins different letters.", "線が違う文字を結んでいます。"],
    lnRightAngle: ["Lines cross at other than a right angle.", "線の交差が直角になっていません。"],
    xRightAngle: ["Lines cross at other than a right angle.", "線の交差が直角になっていません。"],
  },
};
