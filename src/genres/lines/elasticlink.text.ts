import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Elastic Link", ja: "Elastic Link" },
  description: {
    en: "Join the circles in pairs by lines that neither branch nor cross, and keep off the black cells. Every line turns at least once, and at each turn one of the two straight pieces is one step longer than the other. The lines visit every number and question mark. A number is the length of a straight piece through its cell: at a turn, of either one.",
    ja: "黒マスを通らない、枝分かれも交差もない線で、丸を2つずつ結びます。どの線も1回以上曲がり、曲がり角の両側の直線は長さがちょうど1違います。線はすべての数字と「?」を通ります。数字はそのマスを通る直線の長さで、曲がり角ではどちらか一方の長さです。",
  },
  shared: [m.lnBranch, m.lnCross, m.laLoop, m.lnDeadEnd, m.nmNoLine, m.xLineOnClue, m.xNumberRange],
  messages: {
    laNoCurve: ["A line joins two circles without turning.", "丸どうしを結ぶ線が1回も曲がっていません。"],
    lnLengthNe: [
      "No straight piece through a number has that length.",
      "数字のマスを通る直線に、その長さのものがありません。",
    ],
    segAlternate: [
      "The straight pieces at a turn do not differ in length by one.",
      "曲がり角の両側の直線の長さの差が1ではありません。",
    ],
    nmNoLine: ["No line comes to a circle or a number.", "線の来ていない丸か数字があります。"],
    xThroughCircle: ["A line runs on through a circle.", "線が丸を通り抜けています。"],
    xLineOnClue: ["A line enters a black cell.", "線が黒マスに入っています。"],
  },
};
