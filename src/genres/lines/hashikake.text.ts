import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Hashiwokakero", ja: "橋をかけろ" },
  description: {
    en: "Join all islands into one network by straight bridges, at most two side by side. Bridges never cross, and a number counts those that end at its island.",
    ja: "まっすぐな橋で、すべての島をひとつながりにします。同じところに架けられる橋は2本までです。橋は交差せず、数字はその島から出る橋の本数です。",
  },
  shared: [m.brNoLine, m.lnCross, m.lcDivided, m.nmLineGt, m.nmLineLt],
  messages: {
    lnCross: ["Two bridges cross.", "橋が交差しています。"],
    xBridgeAstray: [
      "A bridge ends, turns or changes its width between islands.",
      "橋が島の間で途切れたり、曲がったり、本数が変わったりしています。",
    ],
    xIslandAlone: ["An island has no bridge.", "橋のない島があります。"],
  },
};
