import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Cave", ja: "バッグ" },
  description: {
    en: "Shade cells so that the unshaded ones form one cave and every shaded block reaches the frame. A clue stays unshaded, and its number counts the unshaded cells in sight along its row and column, itself included.",
    ja: "白マスがひとつながりになり、黒マスのかたまりがどれも外枠に届くように塗ります。ヒントのマスは塗りません。数字は、そのマスを含めて縦横に見通せる白マスの数です。",
  },
  shared: [m.brNoShade, m.cuDivide, m.nmSumViewNe, m.xClueShaded],
  messages: {
    csConnOut: ["A block of shaded cells does not reach the frame.", "外枠に届かない黒マスのかたまりがあります。"],
  },
};
