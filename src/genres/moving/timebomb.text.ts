import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";
import { DISTANCE_MESSAGES, moveMessages } from "./moving-words.js";

export const text: GenreText = {
  names: { en: "Time Bomb", ja: "時限爆弾" },
  description: {
    en: "Move each bomb (a white circle) as many cells as its number says, along a line that may turn but neither branches, crosses nor meets a rock (a black circle) or another bomb. The ways of two bombs never run through cells that share a side. A bomb blows up the eight cells around the one where it stops, and no rock may be left.",
    ja: "爆弾（白丸）を数字のマス数だけ動かします。線は曲がってもかまいませんが、分岐も交差もせず、岩（黒丸）やほかの爆弾を通りません。別々の爆弾の通り道が辺で接してはいけません。爆弾は止まったマスの周囲8マスを吹き飛ばします。岩が1つも残らないようにします。",
  },
  shared: [
    m.lnBranch,
    m.lnCross,
    m.nmConnected,
    m.laOnNum,
    m.laIsolate,
    m.brNoLine,
    m.laLenNe,
    m.nmNoMove,
    m.lnAdjacent,
  ],
  messages: {
    ...moveMessages("bomb", "bombs", "爆弾"),
    ...DISTANCE_MESSAGES,
    nmConnected: ["A line joins two bombs or rocks.", "線が爆弾や岩どうしをつないでいます。"],
    laOnNum: ["A line passes through a bomb, a rock or a blast marker.", "線が爆弾か岩か爆発の印を通り抜けています。"],
    laIsolate: ["A line or a blast marker belongs to no bomb.", "どの爆弾にもつながらない線か爆発の印があります。"],
    lnAdjacent: ["The ways of two bombs touch.", "2つの爆弾の通り道が接しています。"],
    ceNoBomb: ["No blast reaches a rock.", "爆発の届かない岩があります。"],
    xMarkerAdjacent: ["A blast marker touches the way of another bomb.", "爆発の印が別の爆弾の通り道に接しています。"],
    xMarkerDistance: [
      "A number differs from the length of the way to its blast marker.",
      "数字が爆発の印までのマス数と合いません。",
    ],
  },
};
