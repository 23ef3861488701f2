import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Nurikabe Loop", ja: "面積リンク" },
  description: {
    en: "Draw one loop, without branches or crossings, that enters no clue's cell. The cells that it leaves out form islands, joined through their sides. Each island holds exactly one clue, and a number is its size.",
    ja: "ヒントのマスを通らない、枝分かれも交差もない輪を1つ作ります。輪の通らないマスは、辺でつながって島になります。どの島にもヒントがちょうど1つあり、数字は島のマスの数です。",
  },
  shared: [
    m.brNoLine,
    m.lnBranch,
    m.lnCross,
    m.bkNoNum,
    m.bkNumGe2,
    m.bkSizeNe,
    m.lnDeadEnd,
    m.lnPlLoop,
    m.xNumberRange,
    m.lnOverlap,
  ],
  messages: {
    lnOverlap: ["A line enters the cell of a number or a question mark.", "線が数字か「?」のマスに入っています。"],
  },
};
