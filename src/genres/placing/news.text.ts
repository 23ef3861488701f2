import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "NEWS", ja: "NEWS" },
  description: {
    en: "Put two of the letters N, E, W and S in each room, and none on a cross. An N lies further north than the other letter of its room, an E further east, a W further west and an S further south. No letter repeats in a row or a column.",
    ja: "どの部屋にもN、E、W、Sの文字を2つ入れます。×のマスには入れません。同じ部屋のもう一方の文字から見て、Nは北寄り、Eは東寄り、Wは西寄り、Sは南寄りにあります。行や列で同じ文字は重なりません。",
  },
  flags: {
    n: { en: "The cells without a letter are all connected.", ja: "文字のないマスは全体がひとつながりになります。" },
  },
  shared: [m.nmDupRow, m.bkNoNum, m.xClueChanged, m.arAlone, m.bkDivide],
  messages: {
    bkNumGe3: ["A room has more than two letters.", "部屋の文字が2つより多いです。"],
    nmDupRow: ["A letter repeats in a row or a column.", "行か列で同じ文字が重なっています。"],
    arNotRelative: [
      "A letter lies no further in its direction than the other of its room.",
      "文字が、同じ部屋のもう一方の文字よりその方角に寄っていません。",
    ],
    bkDivide: ["The cells without a letter are not all connected.", "文字のないマスがひとつながりになっていません。"],
    arAlone: ["A room has only one letter.", "部屋に文字が1つしかありません。"],
    bkNoNum: ["A room has no letter.", "部屋に文字がありません。"],
  },
};
