import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Putteria", ja: "プッテリア" },
  description: {
    en: "Write one number in each room: the count of its cells. No number stands on a cross, shares a side with another, or repeats in a row or a column.",
    ja: "どの部屋にも、そのマス数を表す数字を1つだけ入れます。×のマスには入れられません。数字どうしは辺で接さず、同じ行や列に同じ数字は入りません。",
  },
  shared: [m.bkNumGe2, m.bkSizeNe, m.nmAdjacent, m.nmDupRow, m.bkNoNum, m.xNumberRange, m.xClueChanged],
  messages: {
    bkNumGe2: ["A room holds more than one number.", "部屋に数字が2つ以上あります。"],
    bkNoNum: ["A room has no number.", "数字のない部屋があります。"],
    bkSizeNe: [
      "A number differs from the size of its room, or stands on a cross.",
      "数字が部屋のマスの数と合わないか、×のマスに入っています。",
    ],
    nmAdjacent: ["Two numbers share a side.", "数字どうしが辺で接しています。"],
  },
};
