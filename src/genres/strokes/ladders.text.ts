import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Ladders", ja: "はしごをかけろ" },
  description: {
    en: "Lay ladders across some cells, each from one wall to the opposite one. A ladder joins the two different rooms beyond its ends, but not the one that it lies in. Ladders never meet end to end, and they join all the rooms. A number counts the ladders that lie in its room.",
    ja: "いくつかのマスに、壁から向かいの壁まではしごをかけます。はしごは両端の先にある別々の部屋どうしをつなぎ、またいでいる部屋はつなぎません。はしごの端どうしは接してはならず、すべての部屋がはしごでつながります。数字は、その部屋をまたぐはしごの数です。",
  },
  shared: [m.brNoLine, m.lnAdjacent, m.lnPlLoop, m.xRoomNumbers],
  messages: {
    brNoLine: ["No ladder is laid.", "はしごが1つもありません。"],
    lnAdjacent: ["Two ladders meet end to end.", "はしごの端どうしが接しています。"],
    ceInvalidLadder: [
      "A ladder lacks two different rooms beyond its ends.",
      "両端の先が別々の部屋になっていないはしごがあります。",
    ],
    lnNoBorder: ["An end of a ladder does not rest on a wall.", "端が壁にかかっていないはしごがあります。"],
    bkLadderNe: [
      "A number differs from the count of ladders in its room.",
      "数字が、その部屋をまたぐはしごの数と合いません。",
    ],
    lnPlLoop: ["The ladders do not join all the rooms.", "はしごでつながっていない部屋があります。"],
  },
};
