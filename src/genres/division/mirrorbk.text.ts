import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Mirror Block", ja: "ミラーブロック" },
  description: {
    en: "Divide the board into regions with at most one number each, which is the region's size. A double line is a mirror: it parts two regions, each of which is the other's reflection in it.",
    ja: "盤面を領域に分けます。領域に入る数字は1つまでで、そのマス数を表します。二重線は鏡で、その両側は別の領域になり、互いに鏡に映した形と位置になります。",
  },
  shared: [m.bkNumGe2, m.bkSizeNe, m.bdUnused, m.xNumberRange, m.xRegionParted],
  messages: {
    bkNumGe2: ["A region holds more than one number.", "領域に数字が2つ以上あります。"],
    bkMirror: [
      "The regions on both sides of a mirror do not reflect each other.",
      "鏡の両側の領域が対称になっていません。",
    ],
    bdUnused: ["A mirror has the same region on both sides.", "鏡の両側が同じ領域です。"],
    xRegionParted: [
      "A mirror parts two cells that the answer puts in one region.",
      "解答では同じ領域のマスが、鏡で分けられています。",
    ],
  },
};
