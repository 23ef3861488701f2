import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Scrabble", ja: "Scrabble" },
  description: {
    en: "Write letters in some cells so that all letters are connected. The runs of two letters or more, read across and down, are exactly the listed words, each as often as it is listed.",
    ja: "いくつかのマスに文字を入れ、すべての文字をひとつながりにします。2文字以上の並びを左から右、上から下へ読むと、リストの単語が過不足なく現れるようにします。",
  },
  flags: {
    g: { en: "A letter that is given stands nowhere else.", ja: "ヒントにある文字は、ほかのマスには入りません。" },
  },
  shared: [m.bankGt, m.bankInvalid, m.bankLt, m.nmDivide, m.xNumberRange, m.xClueChanged],
  messages: {
    bankGt: [
      "A word stands on the board more often than in the list.",
      "単語がリストにあるより多く盤面に入っています。",
    ],
    bankInvalid: ["A run of letters is no word of the list.", "リストにない文字の並びがあります。"],
    nmNotGiven: [
      "A letter that is given stands in another cell too.",
      "ヒントにある文字が、ほかのマスにも入っています。",
    ],
    bankLt: ["A word of the list is not on the board.", "盤面に入っていない単語があります。"],
    xNumberRange: ["A cell holds something other than a letter from A to Z.", "AからZ以外のものが入っています。"],
    xHiddenWord: [
      "No word is left for a run with a question mark.",
      "「?」を含む並びに当てはまる単語が残っていません。",
    ],
    xLettersApart: [
      "The letters are not connected without the circles.",
      "丸印を除くと、文字がひとつながりになりません。",
    ],
  },
};
