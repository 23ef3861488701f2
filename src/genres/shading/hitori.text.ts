import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Hitori", ja: "ひとりにしてくれ" },
  description: {
    en: "Shade cells so that no unshaded number repeats in a row or a column. Shaded cells never share a side, and the unshaded cells stay connected.",
    ja: "どの行と列でも、白マスの数字が重ならないように塗ります。黒マスは辺で接さず、白マスはひとつながりになります。",
  },
  shared: [m.brNoShade, m.csAdjacent, m.cuDivideRB, m.nmDupRow],
  messages: { xZeroRepeats: ["A zero repeats in a row or a column.", "行か列で0が重なっています。"] },
};
