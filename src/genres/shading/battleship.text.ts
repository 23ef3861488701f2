import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Battleship", ja: "Battleship" },
  description: {
    en: "Place every ship of the fleet once, turned or mirrored as needed. Ships never touch, not even at a corner. A number outside counts the ships' cells in its row or column. A given part belongs to a ship just as it is shown, and waves are open water.",
    ja: "艦隊の船をすべて1回ずつ置きます。回転や裏返しは自由です。船どうしは斜めにも接しません。外の数字は、その行や列にある船のマスの数です。最初からある部品はその形のまま船の一部になり、波のマスには船を置きません。",
  },
  shared: [m.bankGt, m.bankInvalid, m.bankLt, m.xClueShaded, m.exShadeNe, m.shDiag, m.csMismatch, m.csPieceExtra],
  messages: {
    bankGt: ["A ship is placed more often than the fleet has it.", "艦隊にある数より多く置かれた船があります。"],
    bankInvalid: ["A ship is none of the fleet's.", "艦隊のどの船とも違う形があります。"],
    shDiag: ["Two ships touch at a corner.", "船どうしが斜めに接しています。"],
    exShadeNe: [
      "A number differs from the count of filled cells in its row or column.",
      "数字が、その行や列の埋まったマスの数と合いません。",
    ],
    bankLt: ["A ship of the fleet is not placed.", "置かれていない船が残っています。"],
    xClueShaded: ["A ship lies on waves.", "波のマスに船があります。"],
  },
};
