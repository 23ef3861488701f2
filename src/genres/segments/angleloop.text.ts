import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Angle Loop", ja: "鋭直鈍ループ" },
  description: {
    en: "Join all symbols into one loop by straight lines of any slope, which neither cross nor pass through a symbol. The loop makes an acute angle at a triangle, a right angle at a square and an obtuse angle at a pentagon.",
    ja: "すべての記号を好きな向きのまっすぐな線で結び、輪を1つ作ります。線は交差せず、記号の上を通り抜けません。三角形では鋭角に、四角形では直角に、五角形では鈍角に曲がります。",
  },
  shared: [
    m.brNoLine,
    m.lnIsolate,
    m.lnBranch,
    m.lnCross,
    m.lnPlLoop,
    m.lnDeadEnd,
    m.lnOverlap,
    m.lnPassOver,
    m.nmLineLt2,
    m.xCross,
  ],
  messages: {
    lnIsolate: ["A line ends where there is no symbol.", "線の端が記号のないところにあります。"],
    lnBranch: ["More than two lines meet at a point.", "1つの点に線が3本以上集まっています。"],
    lnPassOver: ["A line passes through a symbol.", "線が記号の上を通り抜けています。"],
    nmLineLt2: ["A symbol has fewer than two lines.", "線が2本に満たない記号があります。"],
    lnCross: ["Two lines cross.", "線どうしが交差しています。"],
    lnWrongAngle: ["The angle at a symbol is not the one that it asks for.", "曲がる角度が記号と合いません。"],
  },
};
