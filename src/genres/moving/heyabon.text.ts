import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";
import { DISTANCE_MESSAGES, moveMessages } from "./moving-words.js";

export const text: GenreText = {
  names: { en: "Heya-Bon", ja: "へやぼん" },
  description: {
    en: "Move circles in straight lines that neither cross nor pass through another circle. A number says how far its circle moves, and one without may move any way or stay. Afterwards every room holds a circle, and its circles look the same after half a turn about its middle.",
    ja: "丸をまっすぐに動かします。動かした線は交差せず、ほかの丸も通りません。数字は動かすマス数で、数字のない丸は何マス動かしても、動かさなくてもかまいません。動かした後、どの部屋にも丸が入り、その並びは部屋の中心について点対称になります。",
  },
  shared: [
    m.brNoLine,
    m.lnBranch,
    m.lnCross,
    m.nmConnected,
    m.laOnNum,
    m.bkNoNum,
    m.laIsolate,
    m.laLenNe,
    m.laCurve,
    m.nmNoMove,
  ],
  messages: {
    ...moveMessages("circle", "circles", "丸"),
    ...DISTANCE_MESSAGES,
    bkObjNotSym: [
      "The pieces in a room are not symmetric about its middle.",
      "部屋の中の並びが点対称になっていません。",
    ],
    bkNoNum: ["No circle ends up in a room.", "丸が1つも入らない部屋があります。"],
    xMirroredAbroad: [
      "A circle has no partner opposite it in its own room.",
      "点対称の相手が同じ部屋にない丸があります。",
    ],
  },
};
