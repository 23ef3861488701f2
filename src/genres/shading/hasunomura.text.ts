import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Hasu no Mura", ja: "はすのむら" },
  description: {
    en: "Shade connected cells that fill no 2×2 square and cover no clue. A number is the total size of the unshaded areas that hold a cell diagonally next to it; each area counts once.",
    ja: "2×2を埋めず、ひとつながりになるように、ヒントのないマスを塗ります。数字は、その斜め隣のマスを含む白マスのかたまりのマス数の合計です。同じかたまりは1度だけ数えます。",
  },
  shared: [m.brNoShade, m.cs2x2, m.bkSizeNe, m.csDivide, m.xClueShaded],
  messages: {
    bkSizeNe: [
      "A number differs from the total size of the unshaded areas diagonally next to it.",
      "数字が、斜め隣にある白マスのかたまりの合計マス数と合いません。",
    ],
  },
};
