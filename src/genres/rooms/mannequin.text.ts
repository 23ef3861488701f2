import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Mannequin Gate", ja: "マネキンゲート" },
  description: {
    en: "Shade two cells in each room, so that the unshaded cells stay connected. A number counts the cells between the two, on the shortest way that crosses no wall. Rooms that share a side differ in that count, whether or not it is given.",
    ja: "白マスがひとつながりになるように、各部屋で2マスずつ塗ります。数字は、境界線を越えない最短の道でその2マスの間にあるマスの数です。辺で接する部屋どうしでは、数字の有無によらずこの数が異なります。",
  },
  shared: [m.cuDivide, m.bkNoShade, m.xRoomNumbers, m.bkShadeGt2, m.bsEqShade, m.bkShadeLt2],
  messages: {
    bkShadeDistNe: [
      "A number differs from the count of cells between the two shaded cells of its room.",
      "数字が、部屋の2つの黒マスの間にあるマスの数と合いません。",
    ],
    bsEqShade: [
      "In two rooms that share a side, the shaded cells lie equally far apart.",
      "辺で接する2つの部屋で、黒マスの間隔が同じです。",
    ],
    bkShadeLt2: ["A room has only one shaded cell.", "部屋の黒マスが1つしかありません。"],
  },
};
