import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Statue Park", ja: "スタチューパーク" },
  description: {
    en: "Place every piece of the bank once, turned or mirrored as needed. Pieces never share a side, and the cells between them stay connected. Pieces cover every black circle and no white one.",
    ja: "用意されたピースをすべて1回ずつ置きます。回転や裏返しは自由です。ピースは辺で接さず、残りのマスはひとつながりになります。黒丸は必ずピースで覆い、白丸は覆いません。",
  },
  shared: [m.circleShade, m.cuDivide, m.circleUnshade, m.bankGt, m.bankInvalid, m.bankLt],
  messages: {
    circleShade: ["A piece covers a white circle.", "ピースが白丸を覆っています。"],
    circleUnshade: ["No piece covers a black circle.", "ピースに覆われていない黒丸があります。"],
  },
};
