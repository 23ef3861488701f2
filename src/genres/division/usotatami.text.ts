import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Uso-tatami", ja: "ウソタタミ" },
  description: {
    en: "Divide the board into mats one cell wide, no four of which meet at a corner. Each mat holds one number, which is never its length.",
    ja: "盤面を幅1マスのタタミに分けます。4枚のタタミが1つの角に集まってはいけません。どのタタミにも数字が1つ入り、その数字はタタミの長さと違います。",
  },
  shared: [m.bdCross, m.bkNoNum, m.bkNumGe2, m.bdDeadEnd, m.bkSizeEq, m.bkWidthGt1],
  messages: {
    bkSizeEq: ["A number equals the size of its mat.", "数字がタタミのマス数と同じです。"],
  },
};
