import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "T-Junction", ja: "T-Junction" },
  description: {
    en: "Draw a T in every white cell: three lines, each of which meets the T of a neighbour, a black cell or the frame. Two Ts that share a side face different ways, and so do all that join one black cell. A number counts the Ts that join its cell. All Ts are connected through white cells.",
    ja: "すべての白マスにT字を描きます。T字の3本の線はそれぞれ、隣のT字、黒マス、外枠のどれかにつながります。辺で隣り合うT字どうし、同じ黒マスにつながるT字どうしは、向きが異なります。数字は、そのマスにつながるT字の数です。すべてのT字は、白マスを通る線でひとつながりになります。",
  },
  shared: [m.lnNoBranch, m.lcDivided, m.lnAdjacent, m.nmConnBarWrong],
  messages: {
    lnAdjacent: ["Two Ts side by side face the same way.", "同じ向きのT字が隣り合っています。"],
    csSameJunction: [
      "Two Ts that join one black cell face the same way.",
      "1つの黒マスに同じ向きのT字が2つつながっています。",
    ],
    lnNoBranch: ["The lines in a white cell make no T.", "線がT字になっていない白マスがあります。"],
    lcDivided: ["The Ts are in several groups.", "T字がいくつかのまとまりに分かれています。"],
    xLineWithoutJunction: [
      "A line joins a black cell to another, or to the frame.",
      "線が黒マスどうし、または黒マスと外枠をつないでいます。",
    ],
  },
};
