import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Twin Area", ja: "ツインエリア" },
  description: {
    en: "Write one number in each room: the count of its cells. No two numbers share a side. The numbers in each connected grey area add up to the count of its cells.",
    ja: "どの部屋にも、そのマス数を表す数字を1つだけ入れます。数字どうしは辺で接しません。ひとつながりの灰色のマスでは、中の数字の合計をそのマス数と同じにします。",
  },
  shared: [m.bkNumGe2, m.bkSizeNe, m.nmAdjacent, m.bkNoNum, m.xClueChanged],
  messages: {
    bkNumGe2: ["A room holds more than one number.", "部屋に数字が2つ以上あります。"],
    nmAdjacent: ["Two numbers share a side.", "数字どうしが辺で接しています。"],
    bkSumNe: [
      "The numbers in a grey area do not add up to its size.",
      "灰色の領域の数字の合計が、そのマス数と合いません。",
    ],
    bkNoNum: ["A room has no number.", "数字のない部屋があります。"],
  },
};
