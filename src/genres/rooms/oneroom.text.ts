import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "One Room One Door", ja: "ワンルームワンドア" },
  description: {
    en: "Shade cells so that none share a side and the unshaded cells stay connected. Those of each room also stay connected within it. A number counts the shaded cells of its room. Where a wall has unshaded cells on both sides, that is a door, and two rooms share at most one.",
    ja: "黒マスが辺で接さず、白マスがひとつながりになるように塗ります。各部屋の白マスは、その部屋の中だけでもつながります。数字はその部屋の黒マスの数です。境界線の両側が白マスになる所をドアと呼び、2つの部屋の間のドアは1つまでです。",
  },
  shared: [m.brNoShade, m.csAdjacent, m.cuDivideRB, m.bkShadeNe, m.xRoomNumbers],
  messages: {
    bkSubdivided: ["The unshaded cells of a room are in several pieces.", "部屋の白マスがいくつかに分かれています。"],
    bdDoorsGt: ["Two rooms share several doors.", "2つの部屋の間にドアが複数あります。"],
  },
};
