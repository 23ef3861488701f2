import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Ant Mill", ja: "Ant Mill" },
  description: {
    en: "Shade dominoes that share no side and form one ring, in which each touches exactly two others at its corners. Of the two cells at a cross, exactly one is shaded. At a square, both are or neither is.",
    ja: "辺で接しない2マスのブロックを塗り、どれもちょうど2つのブロックと角で接する1つの輪にします。×の両側は片方だけを塗ります。四角の両側は、両方とも塗るか両方とも塗りません。",
  },
  shared: [m.brNoShade, m.csGt2, m.csLt2, m.rmBranch, m.rmIsolated, m.rmDeadend, m.csdDivide],
  messages: {
    bdEqual: ["Only one of the cells at a square is shaded.", "四角の両側の片方だけが黒マスです。"],
    bdUnequal: ["The cells at a cross are both shaded or both unshaded.", "×の両側が同じ色になっています。"],
  },
};
