import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Anglers", ja: "フィッシング" },
  description: {
    en: "Join each number, in the grid or beside it, to a fish of its own by a line of that many steps. A question mark allows any length. Lines neither branch, cross nor run on through a clue, and together they visit every cell but the black ones.",
    ja: "盤面の中や外にある数字を、それぞれ別の魚と線で結びます。数字は線の長さで、「?」はどんな長さでもかまいません。線は枝分かれも交差もせず、数字や魚を通り抜けません。黒マス以外のどのマスにも線が通ります。",
  },
  shared: [m.lnBranch, m.lnCross, m.lnOnShade, m.lcOnNum, m.lnIsolate, m.ceNoLine, m.lnLenGt, m.lnLenLt],
  messages: {
    lnOnShade: [
      "A line enters a black cell, or leaves the grid where no number is.",
      "線が黒マスに入っているか、数字のないところで盤面の外に出ています。",
    ],
    lnNoFish: ["A line reaches no fish.", "魚に届かない線があります。"],
    lnNoNum: ["A line reaches no number.", "数字につながらない線があります。"],
    lnIsolate: ["A number or a fish lacks its line.", "線のない数字か魚があります。"],
  },
};
