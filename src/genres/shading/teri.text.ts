import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Territory", ja: "テリトリー" },
  description: {
    en: "Shade cells so that none share a side and the unshaded cells stay connected. A circle stays unshaded, and its number is the area of the largest rectangle of unshaded cells that takes it in.",
    ja: "黒マスが辺で接さず、白マスがひとつながりになるように塗ります。丸のマスは塗りません。数字は、そのマスを含む白マスだけの長方形のうち、最も大きいものの面積です。",
  },
  shared: [m.brNoShade, m.csAdjacent, m.cuDivideRB, m.nmSumViewNe, m.xClueShaded],
  messages: {
    nmSumViewNe: [
      "A number differs from the area of the largest unshaded rectangle around it.",
      "数字が、そのマスを含む最大の白い長方形の面積と合いません。",
    ],
  },
};
