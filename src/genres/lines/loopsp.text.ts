import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Loop Special", ja: "環状線スペシャル" },
  description: {
    en: "Draw loops that together visit every cell. They may cross, going straight on both ways, but not on a circle. In a cell with a given piece, the line has exactly that shape. Every loop has a circle. Equal numbers lie on one loop, and different numbers on different loops.",
    ja: "いくつかの輪を描いて、すべてのマスを通ります。線は丸のないマスで交差でき、交差する所では直進します。最初から線のあるマスでは、線はちょうどその形になります。どの輪も丸を通ります。同じ数字は同じ輪に、違う数字は別の輪に入ります。",
  },
  shared: [m.lnBranch, m.lnDeadEnd, m.ceNoLine, m.ceAddLine, m.lnNotCrossMk, m.lpNoNum],
  messages: {
    lnCrossOnNum: ["Lines cross on a circle.", "丸のマスで線が交差しています。"],
    lpPlNum: ["A loop has different numbers.", "1つの輪に違う数字があります。"],
    lpSepNum: ["Equal numbers are not on one loop.", "同じ数字が1つの輪に入っていません。"],
    lpNoNum: ["A loop has no circle.", "丸を通らない輪があります。"],
  },
};
