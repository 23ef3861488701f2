import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Mirroring Tile", ja: "ミラーリングタイル" },
  description: {
    en: "Shade blocks; clue cells count as shaded. A number is its block's size. Every block touches, at a corner, another of the same shape, turned or mirrored as needed.",
    ja: "黒マスのブロックを作ります。ヒントのマスも黒マスです。数字はブロックのマス数です。どのブロックも、回転や裏返しで重なる形のブロックと角で接します。",
  },
  shared: [m.bkSizeNe, m.bkNoChain],
  messages: {
    bkNoChain: [
      "A block touches none of its own shape at a corner.",
      "同じ形のブロックと角で接していないブロックがあります。",
    ],
  },
};
