import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Marutaring", ja: "マルタリング" },
  description: {
    en: "Shade one ring of cells, each of which shares a side with exactly two others, and which fill no 2×2 square. Within a room, every piece of the ring is a straight bar. A number counts its room's shaded cells; a room without one has at least one shaded cell.",
    ja: "黒マスで輪を1つ作ります。どの黒マスもちょうど2つの黒マスと辺で接し、2×2を埋めません。部屋の中では、輪の各部分はまっすぐな棒になります。数字はその部屋の黒マスの数で、数字のない部屋にも黒マスが1つ以上入ります。",
  },
  shared: [
    m.brNoShade,
    m.cs2x2,
    m.csNotRect,
    m.bkNoShade,
    m.bkShadeNe,
    m.csDivide,
    m.xRoomNumbers,
    m.shBranch,
    m.shDeadEnd,
  ],
  messages: {
    csNotRect: ["A room's piece of the ring is no rectangle.", "部屋の中の黒マスのかたまりが長方形になっていません。"],
    shBranch: ["The ring branches.", "黒マスの輪が枝分かれしています。"],
  },
};
