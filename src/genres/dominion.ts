import {
  answerMarks,
  bkNoNum,
  bkPlNum,
  bkSepNum,
  cellsWith,
  countWithin,
  csGt2,
  csLt2,
  defineGenre,
  drawn,
  fileNumbers,
  fileShading,
  filled,
  letters,
  noneOf,
  not,
  oneRegionPerValue,
  oneValuePerRegion,
  regionsOf,
  shading,
  sizeWithin,
  urlNumbers,
  valuesOf,
  xClueShaded,
} from "../core.js";

const clueCells = filled(letters);
const known = cellsWith(letters, 0, Infinity);
const black = drawn(shading, clueCells);
const dominoes = regionsOf(black);
const areas = regionsOf(not(black));

export const dominion = defineGenre({
  id: "dominion",
  names: { en: "Dominion", ja: "ドミニオン" },
  description: {
    en: "Shade dominoes, which never share a side, to cut the board into regions. Clues stay unshaded. Each region holds one kind of letter, and each kind lies in one region. A question mark stands for any of the letters.",
    ja: "辺で接しない2マスの黒いドミノを置き、盤面を領域に分けます。ヒントのマスは塗りません。どの領域にも1種類の文字が入り、同じ文字は1つの領域に集まります。「?」はどれかの文字です。",
  },
  file: [fileNumbers(letters), fileShading()],
  url: [urlNumbers(letters)],
  answer: answerMarks(undefined, { onClues: 2 }),
  rules: [
    [csGt2, sizeWithin(dominoes, { max: 2 })],
    [bkNoNum, countWithin(areas, known, { min: 1 })],
    [bkSepNum, oneRegionPerValue(areas, valuesOf(letters), known)],
    [csLt2, sizeWithin(dominoes, { min: 2 })],
    [bkPlNum, oneValuePerRegion(areas, valuesOf(letters), known)],
    [xClueShaded, noneOf(black, clueCells)],
  ],
});
