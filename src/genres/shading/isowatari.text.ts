import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Isowatari", ja: "イソワタリ" },
  description: {
    en: "Shade cells so that every block has as many as the number above the board. Black circles are shaded and white ones are not. The unshaded cells are connected, and fill no 2×2 square. Holes are no part of the board.",
    ja: "どの黒マスのかたまりも、盤面の上の数字と同じマス数になるように塗ります。黒丸は塗り、白丸は塗りません。白マスはひとつながりで、2×2のかたまりを作りません。穴のマスは盤面に含みません。",
  },
  shared: [m.circleUnshade, m.circleShade, m.cuDivide, m.cu2x2, m.xClueShaded],
  messages: {
    csGtN: ["A block has more cells than the board's number.", "黒マスのかたまりが、指定の数より大きくなっています。"],
    csLtN: ["A block has fewer cells than the board's number.", "黒マスのかたまりが、指定の数より小さくなっています。"],
    xClueShaded: ["A hole is shaded.", "穴のマスが塗られています。"],
  },
};
