import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Sashikazune", ja: "さしカズね" },
  description: {
    en: "Divide the board into L shapes one cell wide, each with at most two numbers. A number counts the cells from its own to the bend of its L, both included, so a 1 lies on the bend.",
    ja: "盤面を幅1マスのL字形に分けます。1つのL字に入る数字は2つまでです。数字は、そのマスからL字の曲がり角までのマス数(両端を含む)で、1は曲がり角にあります。",
  },
  shared: [m.bdDeadEnd, m.bkNotLshape, m.bkNumGt2, m.nmDistNe],
  messages: {
    nmDistNe: [
      "A number differs from the count of cells from it to the bend of its L.",
      "数字がL字の曲がり角までのマス数と合いません。",
    ],
    bkNumGt2: ["An L holds more than two numbers.", "L字に数字が3つ以上あります。"],
  },
};
