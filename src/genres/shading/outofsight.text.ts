import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Out Of Sight", ja: "アウト・オブ・サイト" },
  description: {
    en: "Shade cells so that none share a side and the unshaded cells stay connected. Letters stand for colours. No unshaded arrow may point at an unshaded clue of its own colour, however far away and whatever lies between. A shaded clue counts for nothing.",
    ja: "黒マスが辺で接さず、白マスがひとつながりになるように塗ります。文字は色を表します。白マスの矢印の先には、間に何があっても、同じ色の白マスのヒントがあってはいけません。塗ったヒントは意味を失います。",
  },
  shared: [m.brNoShade, m.csAdjacent, m.cuDivideRB, m.anShadeNe],
  messages: {
    anShadeNe: [
      "An arrow points at an unshaded clue of its own colour.",
      "矢印の先に、同じ色の白マスのヒントがあります。",
    ],
  },
};
