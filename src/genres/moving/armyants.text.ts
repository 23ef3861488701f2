import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";
import { moveMessages } from "./moving-words.js";

export const text: GenreText = {
  names: { en: "Army Ants", ja: "ぐんたいあり" },
  description: {
    en: "Move some numbers along lines that may turn but neither branch, cross, pass through another number nor cross a wall. Afterwards each group of numbers that share sides is one column of ants: it counts from 1 to its size, each number beside the one before. A question mark stands for any number.",
    ja: "いくつかの数字を線に沿って動かします。線は曲がってもかまいませんが、分岐も交差もせず、ほかの数字や壁を通りません。動かした後、辺でつながる数字のかたまりは、どれも1から順に隣へ続く1本のアリの列になります。「?」には好きな数字が入ります。",
  },
  shared: [m.lnBranch, m.lnCross, m.nmConnected, m.laOnNum, m.laIsolate, m.bkDupNum, m.brNoValidNum, m.laOnBorder],
  messages: {
    ...moveMessages("number", "numbers", "数字"),
    laOnBorder: ["A line crosses a wall.", "線が壁を越えています。"],
    bkDupNum: ["A number repeats in a column of ants.", "アリの列に同じ数字があります。"],
    ceNumGtSize: ["A number is larger than its column of ants is long.", "数字がアリの列の長さを超えています。"],
    bsAnt: ["Two columns of ants touch.", "アリの列どうしが接しています。"],
    bkWrongNum: ["A column of ants does not count up from 1.", "アリの列が1から順に並んでいません。"],
    brNoValidNum: ["The board has no number.", "盤面に数字がありません。"],
    xAntSkipped: [
      "However its question marks are read, a column of ants leaves a cell out.",
      "「?」をどう埋めても、アリの列から外れるマスがあります。",
    ],
  },
};
