import {
  answerDivision,
  bdDeadEnd,
  bkNoNum,
  bkNumGe2,
  bkSizeNe,
  cellsWith,
  clues,
  countWithin,
  defineGenre,
  drawnAreas,
  everyRegion,
  fileBorders,
  fileNumbers,
  hasOneOf,
  noDanglingWall,
  noneOf,
  numberPlane,
  numbers,
  sizeIsNumber,
  urlNumbers,
  xNumberRange,
} from "../core.js";

const areas = drawnAreas(hasOneOf(clues));

export const shikaku = defineGenre({
  id: "shikaku",
  names: { en: "Shikaku", ja: "四角に切れ" },
  description: {
    en: "Divide the board into rectangles with one circle each. A number is its rectangle's area.",
    ja: "盤面を、丸を1つずつ含む長方形に分けます。数字はその長方形のマス数です。",
  },
  file: [fileNumbers(numberPlane("circled numbers")), fileBorders()],
  url: [urlNumbers()],
  answer: answerDivision(),
  rules: [
    [bkNoNum, countWithin(areas, clues, { min: 1 })],
    [bkNumGe2, countWithin(areas, clues, { max: 1 })],
    ["bkNotRect", everyRegion(areas, ({ width, height, count }) => width * height === count)],
    [bkSizeNe, sizeIsNumber(areas)],
    [bdDeadEnd, noDanglingWall()],
    [xNumberRange, noneOf(cellsWith(numbers, 0))],
  ],
  messages: { bkNotRect: ["A region is no rectangle.", "領域が長方形になっていません。"] },
});
