import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";
import { DISTANCE_MESSAGES, moveMessages } from "./moving-words.js";

export const text: GenreText = {
  names: { en: "Satogaeri", ja: "さとがえり" },
  description: {
    en: "Slide circles in straight lines that neither cross nor pass through another circle. A number says how far its circle moves, and one without may move any distance or stay. Afterwards every room holds exactly one circle.",
    ja: "丸をまっすぐに動かします。動かした線は交差せず、ほかの丸も通りません。数字は動かすマス数で、数字のない丸は何マス動かしても、動かさなくてもかまいません。動かした後、どの部屋にも丸がちょうど1つ入ります。",
  },
  shared: [
    m.lnBranch,
    m.lnCross,
    m.nmConnected,
    m.laOnNum,
    m.laIsolate,
    m.brNoLine,
    m.laCurve,
    m.laLenNe,
    m.bkNoNum,
    m.nmNoMove,
  ],
  messages: {
    ...moveMessages("circle", "circles", "丸"),
    ...DISTANCE_MESSAGES,
    bkNoNum: ["No circle ends up in a room.", "丸が1つも入らない部屋があります。"],
    xRoomCrowded: ["More than one circle ends up in a room.", "丸が2つ以上入る部屋があります。"],
  },
};
