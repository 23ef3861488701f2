import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Roma", ja: "ろーま" },
  description: {
    en: "Put an arrow in every empty cell, with no two alike in a room. From any cell, the arrows lead step by step to a circle.",
    ja: "空いているマスすべてに矢印を入れます。1つの部屋に同じ向きの矢印は入りません。どのマスからも、矢印を1マスずつたどると丸に着きます。",
  },
  shared: [m.bkDupNum, m.xClueChanged, m.stopHalfway],
  messages: {
    bkDupNum: ["Two arrows of a room point the same way.", "部屋に同じ向きの矢印があります。"],
  },
};
