import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Portal Loop", ja: "Portal Loop" },
  description: {
    en: "Draw one loop through every white cell, without branches or crossings. Two circles with the same number are portals: the loop goes into one and comes out of the other, still heading the same way. It goes straight through a circle without a number.",
    ja: "すべての白マスを通る、枝分かれも交差もない輪を1つ作ります。同じ数字の2つの丸はポータルで、輪は一方に入ると、向きを変えずにもう一方から出ます。数字のない丸では直進します。",
  },
  shared: [
    m.lnBranch,
    m.lnCross,
    m.ceNoLine,
    m.lnDeadEnd,
    m.lnPlLoop,
    m.xLineOnClue,
    m.xNumberOnBlock,
    m.xNumberRange,
    m.xNoLoop,
  ],
  messages: {
    lnCurveOnCir: ["The line turns on a circle that has no partner.", "線が、相手のない丸で曲がっています。"],
    lnPortalCross: ["A portal has more than one line.", "ポータルから線が2本以上出ています。"],
    lnPortalCurve: [
      "The line changes its direction between two portals.",
      "ポータルの前後で線の向きが変わっています。",
    ],
    cePortalMiscount: [
      "A number does not stand on exactly two circles.",
      "同じ数字の丸がちょうど2つになっていません。",
    ],
    xLineOnClue: ["The line enters a black cell.", "線が黒マスに入っています。"],
  },
};
