import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";
import { moveMessages } from "./moving-words.js";

export const text: GenreText = {
  names: { en: "Return Home", ja: "お家に帰ろう" },
  description: {
    en: "Move letters along lines that neither branch, cross nor pass through another letter. Afterwards every room holds one kind of letter, and each kind is in one room.",
    ja: "文字を線に沿って動かします。線は枝分かれも交差もせず、ほかの文字も通りません。動かした後、どの部屋にも1種類の文字が入り、同じ文字は1つの部屋に集まります。",
  },
  shared: [m.lnBranch, m.lnCross, m.nmConnected, m.laOnNum, m.bkPlNum, m.bkSepNum, m.bkNoNum, m.laIsolate],
  messages: {
    ...moveMessages("letter", "letters", "文字"),
    bkNoNum: ["No letter ends up in a room.", "文字が1つも入らない部屋があります。"],
  },
};
