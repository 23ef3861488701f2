import {
  anNoArrow,
  anShadeNe,
  answerMarks,
  arrowsCount,
  bsSameShape,
  chainsOf,
  clues,
  connected,
  cornerContacts,
  defineGenre,
  fileArrowNumbers,
  fileShading,
  neighboursDiffer,
  noneOf,
  numbersHaveArrows,
  regionsOf,
  sameShape,
  shadedAroundClues,
  sizeWithin,
  urlArrowNumbers,
  xClueShaded,
} from "../core.js";

const pieces = regionsOf(shadedAroundClues);

export const tetrochain = defineGenre({
  id: "tetrochain",
  names: { en: "Tetro Chain-Y", ja: "テトロチェーンY" },
  description: {
    en: "Shade tetrominoes that never share a side and are all connected through corners. Two that touch differ in shape, however they are turned or mirrored. A clue stays unshaded, and counts the shaded cells in its arrow's direction.",
    ja: "辺では接しないテトロミノを置き、全体が角でつながるようにします。接する2つは、回転や裏返しをしても違う形です。ヒントのマスは塗らず、数字は矢印の方向にある黒マスの数です。",
  },
  file: [fileArrowNumbers(), fileShading()],
  url: [urlArrowNumbers()],
  answer: answerMarks(undefined, { onClues: 2 }),
  rules: [
    ["csGt4", sizeWithin(pieces, { max: 4 })],
    [bsSameShape, neighboursDiffer(cornerContacts(pieces), sameShape({ size: 4 }))],
    ["csLt4", sizeWithin(pieces, { min: 4 })],
    [anShadeNe, arrowsCount(shadedAroundClues)],
    ["csDivide", connected(chainsOf(shadedAroundClues))],
    [anNoArrow, numbersHaveArrows],
    [xClueShaded, noneOf(shadedAroundClues, clues)],
  ],
  messages: {
    csGt4: ["A block has more than four cells.", "ブロックのマスが4つより多いです。"],
    csLt4: ["A block has fewer than four cells.", "ブロックのマスが4つより少ないです。"],
    csDivide: ["The blocks are not all connected through corners.", "ブロック全体が角でつながっていません。"],
  },
});
