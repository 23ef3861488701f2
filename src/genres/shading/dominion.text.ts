import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Dominion", ja: "ドミニオン" },
  description: {
    en: "Shade dominoes, which never share a side, to cut the board into regions. Clues stay unshaded. Each region holds one kind of letter, and each kind lies in one region. A question mark stands for any of the letters.",
    ja: "辺で接しない2マスの黒いドミノを置き、盤面を領域に分けます。ヒントのマスは塗りません。どの領域にも1種類の文字が入り、同じ文字は1つの領域に集まります。「?」はどれかの文字です。",
  },
  shared: [m.csGt2, m.bkNoNum, m.bkSepNum, m.csLt2, m.bkPlNum, m.xClueShaded],
};
