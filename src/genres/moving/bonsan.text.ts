import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";
import { DISTANCE_MESSAGES, moveMessages } from "./moving-words.js";

export const text: GenreText = {
  names: { en: "Bonsan", ja: "ぼんさん" },
  description: {
    en: "Slide circles in straight lines that neither cross nor pass through another circle. A number says how far its circle moves, and one without may move any distance or stay. Afterwards the circles look the same when the board is given half a turn.",
    ja: "丸をまっすぐに動かします。動かした線は交差せず、ほかの丸も通りません。数字は動かすマス数で、数字のない丸は何マス動かしても、動かさなくてもかまいません。動かした後、盤面を半回転させても丸の並びは変わりません。",
  },
  shared: [m.lnBranch, m.lnCross, m.nmConnected, m.laOnNum, m.laIsolate, m.brNoLine, m.laCurve, m.laLenNe, m.nmNoMove],
  messages: {
    ...moveMessages("circle", "circles", "丸"),
    ...DISTANCE_MESSAGES,
    brObjNotSym: [
      "A circle has no partner opposite it across the middle of the board.",
      "盤面の中心をはさんだ反対側に相手のいない丸があります。",
    ],
  },
};
