import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Oasis", ja: "オアシス" },
  description: {
    en: "Shade cells so that none share a side and the unshaded cells stay connected. The unshaded cells fill no 2×2 square. A circle stays unshaded, and its number counts the other circles that it can reach without passing a shaded cell or a third circle.",
    ja: "黒マスが辺で接さず、白マスがひとつながりになるように塗ります。白マスで2×2を埋めてはいけません。丸のマスは塗りません。数字は、黒マスやほかの丸を通らずにたどり着ける丸の数です。",
  },
  shared: [m.brNoShade, m.csAdjacent, m.cuDivideRB, m.cu2x2, m.xClueShaded],
  messages: {
    nmOasisGt: ["A circle reaches fewer circles than its number says.", "たどり着ける丸が数字より少ないです。"],
    nmOasisLt: ["A circle reaches more circles than its number says.", "たどり着ける丸が数字より多いです。"],
  },
};
