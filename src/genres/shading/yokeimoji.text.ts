import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Yokeimoji Cross", ja: "余計文字クロス" },
  description: {
    en: "Shade letters out, so that what is left reads as a crossword. Shaded cells never share a side, and the unshaded cells stay connected. Two or more letters in a line, across or down, are a word, and all words differ. None begins with ン or ー, ー never follows either of these, and ン never follows itself.",
    ja: "余計な文字を塗って、クロスワードの形にします。黒マスは辺で接さず、白マスはひとつながりになります。縦か横に2文字以上続く並びが単語で、同じ単語は2度使えません。単語は「ン」や「ー」で始まらず、そのどちらの後にも「ー」は来ず、「ン」も続きません。",
  },
  shared: [m.brNoShade, m.csAdjacent, m.cuDivideRB, m.bankGt, m.ceNoNum],
  messages: {
    cuBadStart: ["A word begins with ン or ー.", "「ン」か「ー」で始まる単語があります。"],
    cuBadSequence: [
      "In a word, ー follows ン or ー, or ン follows ン.",
      "単語の中で「ン」や「ー」の続き方が正しくありません。",
    ],
    bankGt: ["The same word stands twice.", "同じ単語が2つあります。"],
    ceNoNum: ["The puzzle has a cell without a letter.", "問題に文字のないマスがあります。"],
  },
};
