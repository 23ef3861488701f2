import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Retrograde Battleships", ja: "Retrograde Battleships" },
  description: {
    en: "Place every ship of the fleet once, turned or mirrored as needed. Ships never touch, not even at a corner. Where a ship covers an outline, that part of it has just the shape shown; the other outlines mean nothing. Waves are open water, and a question mark is some part of a ship.",
    ja: "艦隊の船をすべて1回ずつ置きます。回転や裏返しは自由です。船どうしは斜めにも接しません。輪郭のあるマスに船を置くときは、その部分が輪郭どおりの形になります。使わない輪郭に意味はありません。波のマスには船を置かず、「?」のマスは船の一部になります。",
  },
  shared: [m.bankGt, m.bankInvalid, m.shDiag, m.bankLt, m.xClueShaded, m.csMismatch, m.csPieceExtra],
  messages: {
    csPieceExtra: [
      "A ship goes on from an outline in the wrong direction.",
      "船が、輪郭と合わない向きに伸びています。",
    ],
    bankGt: ["A ship is placed more often than the fleet has it.", "艦隊にある数より多く置かれた船があります。"],
    bankInvalid: ["A ship is none of the fleet's.", "艦隊のどの船とも違う形があります。"],
    shDiag: ["Two ships touch at a corner.", "船どうしが斜めに接しています。"],
    csMismatch: ["An outline does not fit the ship that covers it.", "輪郭が、そこに置かれた船の形と合いません。"],
    bankLt: ["A ship of the fleet is not placed.", "置かれていない船が残っています。"],
    xClueShaded: ["A ship lies on waves.", "波のマスに船があります。"],
  },
};
