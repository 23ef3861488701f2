import {
  Mark,
  answerMarks,
  bkSizeNe,
  clues,
  cluesGiveSize,
  cornerContacts,
  defineGenre,
  either,
  fileCluesAndMarks,
  hasNeighbour,
  numberPlane,
  regionsOf,
  sameShape,
  shaded,
  shading,
  urlNumbers,
} from "../core.js";

const blocks = regionsOf(either(shaded, clues));

export const mrtile = defineGenre({
  id: "mrtile",
  names: { en: "Mirroring Tile", ja: "ミラーリングタイル" },
  description: {
    en: "Shade blocks; clue cells count as shaded. A number is its block's size. Every block touches, at a corner, another of the same shape, turned or mirrored as needed.",
    ja: "黒マスのブロックを作ります。ヒントのマスも黒マスです。数字はブロックのマス数です。どのブロックも、回転や裏返しで重なる形のブロックと角で接します。",
  },
  file: [fileCluesAndMarks(numberPlane("shaded numbers"), shading, { implied: Mark.drawn })],
  url: [urlNumbers()],
  answer: answerMarks(shading, { onClues: Mark.drawn }),
  rules: [
    [bkSizeNe, cluesGiveSize(blocks)],
    ["bkNoChain", hasNeighbour(cornerContacts(blocks), sameShape())],
  ],
  messages: {
    bkNoChain: [
      "A block touches none of its own shape at a corner.",
      "同じ形のブロックと角で接していないブロックがあります。",
    ],
  },
});
