import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Tasquare", ja: "たすくえあ" },
  description: {
    en: "Shade square blocks so that the unshaded cells stay connected. A clue stays unshaded and shares a side with at least one block. A number is the total size of the blocks beside it.",
    ja: "白マスがひとつながりになるように、正方形の黒マスのかたまりを作ります。ヒントのマスは塗らず、少なくとも1つのかたまりと辺で接します。数字は、辺で接するかたまりのマス数の合計です。",
  },
  shared: [m.brNoShade, m.cuDivide, m.nmSumSizeNe, m.xClueShaded, m.csNotSquare],
  messages: {
    nmNoSideShade: ["A clue has no shaded cell beside it.", "ヒントの隣に黒マスが1つもありません。"],
  },
};
