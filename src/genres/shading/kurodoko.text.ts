import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Kurodoko", ja: "黒どこ" },
  description: {
    en: "Shade cells so that none share a side and the unshaded cells stay connected. A circle stays unshaded, and its number counts the unshaded cells in sight along its row and column, itself included.",
    ja: "黒マスが辺で接さず、白マスがひとつながりになるように塗ります。丸のマスは塗りません。数字は、そのマスを含めて縦横に見通せる白マスの数です。",
  },
  shared: [m.brNoShade, m.csAdjacent, m.cuDivideRB, m.nmSumViewNe, m.xClueShaded],
};
