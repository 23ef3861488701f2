import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Tapa-Like Loop", ja: "タパライクループ" },
  description: {
    en: "Draw one loop, without branches or crossings, that enters no clue's cell. A clue lists in any order how many cells the loop visits on each of its passes through the eight around it. A question mark is any length, and on its own may also be 0.",
    ja: "ヒントのマスを通らない、枝分かれも交差もない輪を1つ作ります。ヒントは、輪が周りの8マスに入るたびに続けて通るマスの数を順不同で示します。「?」はどの長さでもよく、1つだけなら0でもかまいません。",
  },
  shared: [m.lnBranch, m.lnCross, m.lnDeadEnd, m.lnPlLoop, m.xLineOnClue, m.xNoLoop, m.tapaloopError],
  messages: {
    tapaloopError: ["A clue differs from the loop's passes around it.", "ヒントが周りを通る線の長さと合いません。"],
  },
};
