import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Creek", ja: "クリーク" },
  description: {
    en: "Shade cells so that the unshaded ones stay connected. A number counts the shaded cells that meet at its corner.",
    ja: "白マスがひとつながりになるように塗ります。数字は、その点を囲むマスのうち黒マスの数です。",
  },
  shared: [m.brNoShade, m.cuDivide, m.crShadeGt, m.crShadeLt],
};
