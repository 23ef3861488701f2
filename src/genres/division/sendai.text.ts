import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Sendai-Miyagi", ja: "宮城県仙台市" },
  description: {
    en: "Divide each room into one or more regions. Every region shares a side with another of the same shape, neither turned nor mirrored, which may lie in another room. A number counts the regions of its room. No wall ends in the open.",
    ja: "それぞれの部屋を1つ以上の領域に分けます。どの領域も、形と向きが同じ別の領域と辺で接します。相手は別の部屋にあってもかまいません。数字はその部屋の領域の数です。境界線は途中で終わりません。",
  },
  shared: [m.bkNoChain, m.bdDeadEnd, m.xRoomNumbers, m.xRegionParted],
  messages: {
    bkNoChain: [
      "A region touches no other of the same shape and orientation.",
      "形と向きが同じ領域に接していない領域があります。",
    ],
    bkCountNe: ["A number differs from the count of regions in its room.", "数字が部屋の領域の数と合いません。"],
    xRegionParted: [
      "A given wall parts two cells that the answer puts in one region.",
      "解答では同じ領域のマスが、部屋の境界線で分けられています。",
    ],
  },
};
