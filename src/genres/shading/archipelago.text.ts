import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Archipelago", ja: "アーキペラゴ" },
  description: {
    en: "Shade islands; the given black cells are part of them, and a number is its island's size. Islands that touch at corners form a chain. Every chain has at least two islands, and exactly one of each size from 1 up to that of its largest.",
    ja: "黒マスの島を作ります。最初からある黒マスも島の一部で、数字はその島のマス数です。角で接する島は群島になります。群島は2つ以上の島からなり、1マスから最大の島までの各マス数の島をちょうど1つずつ含みます。",
  },
  shared: [m.bkSizeNe, m.bsSameNum, m.bkNoChain, m.bsNoSequence],
  messages: {
    bsSameNum: ["A chain has two islands of the same size.", "1つの群島に同じマス数の島が2つあります。"],
    bkNoChain: ["An island touches no other at a corner.", "ほかの島と角で接していない島があります。"],
  },
};
