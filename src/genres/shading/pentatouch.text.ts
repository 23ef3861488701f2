import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Penta Touch", ja: "Penta Touch" },
  description: {
    en: "Place every piece of the bank once, turned or mirrored as needed. Pieces never share a side, and cover no cross. Two pieces touch at a corner wherever there is a dot, and nowhere else.",
    ja: "用意されたピースをすべて1回ずつ置きます。回転や裏返しは自由です。ピースは辺で接さず、×のマスには置きません。黒点のある角では必ず2つのピースが斜めに接し、それ以外の角では接しません。",
  },
  shared: [m.bankGt, m.shDiag, m.bankInvalid, m.bankLt, m.xClueShaded, m.shNoDiag],
  messages: {
    shDiag: ["Two pieces touch at a corner that has no dot.", "黒点のない角でピースどうしが接しています。"],
    shNoDiag: ["A dot is not where two pieces touch.", "2つのピースが接していない黒点があります。"],
    xClueShaded: ["A piece covers a cross.", "ピースが×のマスを覆っています。"],
  },
};
