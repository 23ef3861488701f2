import * as m from "../../messages/failcodes.js";
import type { GenreText } from "../../vocabulary.js";

export const text: GenreText = {
  names: { en: "Combi Block", ja: "コンビブロック" },
  description: {
    en: "Draw walls on the dotted seams to group the tiles into blocks of two. No block is a rectangle. Blocks that share a side differ in shape, however they are turned or mirrored.",
    ja: "点線の上に境界線を引き、タイルを2つずつのブロックにまとめます。ブロックは長方形になりません。辺で接するブロックは、回転や裏返しをしても違う形です。",
  },
  shared: [m.bkSubLt2, m.bsSameShape, m.bkSubGt2, m.bdDeadEnd, m.bkRect],
  messages: {
    bkSubLt2: ["A block has only one tile.", "ブロックのタイルが1つしかありません。"],
    bkSubGt2: ["A block has more than two tiles.", "ブロックのタイルが2つより多いです。"],
    xWallOffSeam: ["A wall is drawn where there is no seam.", "点線のないところに境界線があります。"],
  },
};
