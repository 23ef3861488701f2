import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Context", ja: "コンテクスト" },
  description: {
    en: "Shade cells so that none share a side and the unshaded cells stay connected. An unshaded number counts the shaded cells that share a side with it. A shaded number counts those that touch it at a corner.",
    ja: "黒マスが辺で接さず、白マスがひとつながりになるように塗ります。白マスの数字は、辺で接する黒マスの数です。黒マスの数字は、斜めに接する黒マスの数です。",
  },
  shared: [m.brNoShade, m.csAdjacent, m.cuDivideRB],
  messages: {
    nmShadeDiagNe: [
      "A shaded number differs from the count of shaded cells at its corners.",
      "黒マスの数字が、斜めに接する黒マスの数と合いません。",
    ],
    nmUnshadeAdjNe: [
      "An unshaded number differs from the count of shaded cells beside it.",
      "白マスの数字が、辺で接する黒マスの数と合いません。",
    ],
  },
};
