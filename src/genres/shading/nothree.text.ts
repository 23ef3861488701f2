import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "No Three", ja: "ノースリー" },
  description: {
    en: "Shade cells so that none share a side and the unshaded cells stay connected. Exactly one of the cells that a dot touches is shaded. In a row or a column, no three shaded cells that follow one another are evenly spaced.",
    ja: "黒マスが辺で接さず、白マスがひとつながりになるように塗ります。丸がかかるマスのうち、ちょうど1つが黒マスです。どの行と列でも、順に並ぶ3つの黒マスを等間隔にしてはいけません。",
  },
  shared: [m.brNoShade, m.csAdjacent, m.cuDivideRB, m.csGt1, m.csLt1],
  messages: {
    csDistance: [
      "Three successive shaded cells of a row or a column are evenly spaced.",
      "行か列で、順に並ぶ3つの黒マスが等間隔になっています。",
    ],
  },
};
