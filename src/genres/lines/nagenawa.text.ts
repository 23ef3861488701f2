import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Nagenawa", ja: "なげなわ" },
  description: {
    en: "Draw rectangular loops. They may cross, but share neither a side nor a corner. A number counts the cells of its room that any loop visits.",
    ja: "長方形の輪をいくつか描きます。輪どうしは交差できますが、辺や角は共有しません。数字は、その部屋でいずれかの輪が通るマスの数です。",
  },
  shared: [m.brNoLine, m.lnBranch, m.lnDeadEnd, m.xRoomNumbers, m.lnNotRect],
  messages: {
    bkLineGt: [
      "The loops visit more cells of a room than its number.",
      "輪の通るマスが部屋の数字より多くなっています。",
    ],
    bkLineLt: ["The loops visit fewer cells of a room than its number.", "輪の通るマスが部屋の数字に足りません。"],
  },
};
