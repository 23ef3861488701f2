import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Key West", ja: "キーウエスト" },
  description: {
    en: "Every cell is an island. Draw single bridges between neighbours so that all bridges form one network. A number counts the bridges of its island, and no two neighbours have equally many. An island may have none, and you need not write its number.",
    ja: "どのマスも島です。隣り合う島の間に橋を1本ずつ架け、すべての橋をひとつながりにします。数字はその島から出る橋の本数で、隣り合う島の本数は同じになりません。橋のない島があってもよく、数字は書き込まなくてもかまいません。",
  },
  shared: [m.nmAdjacent, m.lcDivided, m.xClueChanged, m.nmLineGt, m.nmLineLt],
  messages: {
    nmLineAdjacent: ["Two neighbours have equally many bridges.", "隣り合う島の橋の本数が同じです。"],
  },
};
