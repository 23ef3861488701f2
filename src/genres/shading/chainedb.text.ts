import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Chained Block", ja: "チェンブロ" },
  description: {
    en: "Shade blocks that each hold one clue; clue cells count as shaded. A number is its block's size. Blocks that touch at corners form a chain. Every chain has at least two blocks, and no two of them have the same shape, however they are turned or mirrored.",
    ja: "ヒントを1つずつ含む黒マスのブロックを作ります。ヒントのマスも黒マスです。数字はブロックのマス数です。角で接するブロックは鎖になります。鎖は2つ以上のブロックからなり、回転や裏返しで重なる形を2つ含みません。",
  },
  shared: [m.bkNumGe2, m.bsSameShape, m.bkNoNum, m.bkSizeNe, m.bkNoChain],
  messages: {
    bsSameShape: ["A chain holds the same shape twice.", "1つの鎖に同じ形が2つあります。"],
    bkNoChain: ["A block touches no other at a corner.", "ほかのブロックと角で接していないブロックがあります。"],
  },
};
