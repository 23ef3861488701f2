import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Curving Road", ja: "カービングロード" },
  description: {
    en: "Shade cells without a circle so that no two share a side and the unshaded cells stay connected. Every way through unshaded cells from one circle to another turns at least twice.",
    ja: "丸のないマスを塗ります。黒マスは辺で接せず、白マスはひとつながりになります。白マスを通って丸から別の丸へ行く道は、どれも2回以上曲がります。",
  },
  shared: [m.csAdjacent, m.cuDivideRB, m.xClueShaded],
  messages: {
    curvingNoTurns: ["A straight way joins two circles.", "2つの丸がまっすぐな道でつながっています。"],
    curvingOneTurn: ["A way between two circles turns only once.", "1回曲がるだけで丸から丸へ行けます。"],
  },
};
