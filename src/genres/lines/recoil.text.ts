import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Recoil", ja: "Recoil" },
  description: {
    en: "Draw one line from the diamond over the white cells, without branches or crossings. Each step throws an obstacle straight back, onto the nearest white cell that has no obstacle and that the line has not yet visited; there must be such a cell. The line never enters an obstacle, and in the end every white cell has the line or an obstacle.",
    ja: "ひし形から白マスの上に、枝分かれも交差もない線を1本引きます。1マス進むたびに、進む向きの真後ろにある、障害物がなく線もまだ通っていない最も近い白マスに障害物が置かれます。そのようなマスがない向きには進めません。線は障害物に入れず、最後にはすべての白マスが線か障害物で埋まります。",
  },
  shared: [m.laOnBorder, m.haisuSG, m.lnBranch, m.lnCross, m.lnOnShade, m.lnPlLine, m.unusedCell, m.xLineOutside],
  messages: {
    laOnBorder: ["The line enters a black cell.", "線が黒マスに入っています。"],
    haisuSG: ["More than one line leaves the diamond.", "ひし形から線が2本以上出ています。"],
    lnNotValid: ["A step has no free cell behind it for its obstacle.", "後ろに障害物を置けない向きに進んでいます。"],
    lnOnShade: ["The line enters an obstacle.", "線が障害物に入っています。"],
    unusedCell: ["A white cell has neither the line nor an obstacle.", "線も障害物もない白マスがあります。"],
    xOneStart: ["The board needs one diamond, in a white cell.", "ひし形は白マスに1つだけ必要です。"],
  },
};
