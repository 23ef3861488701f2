import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Choco Banana", ja: "チョコバナナ" },
  description: {
    en: "Shade cells so that every shaded area is a rectangle and no unshaded area is one. A number may be shaded or not, and is the size of the area that it lies in.",
    ja: "黒マスのかたまりはすべて長方形に、白マスのかたまりはどれも長方形以外になるように塗ります。数字のマスは塗っても構いません。数字は、そのマスを含むかたまりのマス数です。",
  },
  shared: [m.csNotRect, m.bkSizeNe, m.xNumberRange, m.cuRect],
};
