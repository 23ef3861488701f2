import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Kakuru", ja: "カックル" },
  description: {
    en: "Fill every white cell with a digit from 1 to 9. A circled clue is the sum of the digits in the eight cells around it, and those all differ. Equal digits never share a side or a corner.",
    ja: "すべての白マスに1から9の数字を入れます。丸の中の数は周囲8マスに入る数字の合計で、その中に同じ数字は使えません。同じ数字どうしは辺でも角でも接しません。",
  },
  shared: [m.nmAround, m.ceNoNum, m.xNumberOnBlock, m.xHiddenRepeat, m.nmRange, m.nqAroundSumNe],
  messages: {
    nmRange: ["A number is not from 1 to 9.", "1から9以外の数字があります。"],
    nqAroundDup: ["A digit repeats around a clue.", "ヒントの周りで同じ数字が重なっています。"],
    nqAroundSumNe: ["A clue differs from the sum of the digits around it.", "ヒントが、周りの数字の合計と合いません。"],
    xHiddenRepeat: ["A digit repeats around a question mark.", "「?」の周りで同じ数字が重なっています。"],
  },
};
