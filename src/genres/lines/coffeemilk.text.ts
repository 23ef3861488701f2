import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Coffee Milk", ja: "コーヒー牛乳" },
  description: {
    en: "Join circles into groups by straight lines that do not cross. Each group has one grey circle, and as many white circles as black ones. No line joins a white circle to a black one. Only a grey circle may stay alone.",
    ja: "交差しないまっすぐな線で丸を結び、グループを作ります。どのグループにも灰色の丸が1つあり、白丸と黒丸は同じ数です。白丸と黒丸を直接結んではいけません。線がなくてもよいのは灰色の丸だけです。",
  },
  shared: [m.brNoLine, m.lnCross, m.nmNoLine, m.xLineAstray, m.lcInvalid],
  messages: {
    lnCross: [
      "Lines cross, branch or turn between circles.",
      "丸のないところで、線が交差したり、枝分かれしたり、曲がったりしています。",
    ],
    lcInvalid: [
      "A line from a white or black circle leads neither to its own colour nor to grey.",
      "白丸か黒丸から出た線が、同じ色の丸にも灰色の丸にも届いていません。",
    ],
    lcGrayGt: ["A group has several grey circles.", "灰色の丸が2つ以上あるグループがあります。"],
    lcBalance: ["A group's white and black circles differ in count.", "白丸と黒丸の数が違うグループがあります。"],
    nmNoLine: ["A white or black circle is in no group.", "どのグループにも入っていない白丸か黒丸があります。"],
    xLineAstray: ["A line ends or turns between circles.", "線が丸のないところで途切れたり曲がったりしています。"],
  },
};
