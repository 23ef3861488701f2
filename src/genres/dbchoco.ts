import {
  Clue,
  Links,
  allCells,
  allOf,
  answerDivision,
  bdDeadEnd,
  bkSizeGt,
  bkSizeLt,
  cellPlane,
  cellsWith,
  cluesGiveSize,
  countWithin,
  defineGenre,
  fileBorders,
  fileGrid,
  filled,
  noDanglingWall,
  noneOf,
  not,
  numbers,
  pairsCongruent,
  partCount,
  regionsOf,
  undivided,
  urlNumbers,
  urlPacked,
  wholeNumber,
  xNumberRange,
} from "../core.js";

const greyCells = cellPlane("grey", "grey cells", "clue", 1);
const grey = filled(greyCells);
const white = not(grey);
const positive = cellsWith(numbers, 1, Infinity);

// A block needs both colours, so an area with a single cell of either cannot be divided.
const joined = undivided((scene, enclosed, area) => {
  const greyCount = enclosed.tally(grey(scene)).at(area);
  return Math.min(greyCount, enclosed.size(area) - greyCount) <= 1;
});
const blocks = regionsOf(allCells, joined);
const halves = regionsOf(allCells, (scene) =>
  joined(scene).and(Links.within(grey(scene)).or(Links.within(white(scene)))),
);

/** A leading "-" is a grey cell, and 0 a question mark. */
const fileCells = fileGrid([greyCells, numbers], {
  read(token) {
    const number = token.replace(/^-/, "");
    return [
      +(number !== token),
      number === "" || number === "." ? Clue.none : number === "0" ? Clue.unknown : wholeNumber(number),
    ];
  },
  write: ([isGrey, number]) => (isGrey ? "-" : "") + (number === Clue.none ? "" : Math.max(number, 0)) || ".",
});

export const dbchoco = defineGenre({
  id: "dbchoco",
  names: { en: "Double Choco", ja: "ダブルチョコ" },
  description: {
    en: "Divide the board into blocks, each made of one white piece and one grey piece of the same shape, turned or mirrored as needed. A number is the size of the piece that it is in.",
    ja: "盤面をブロックに分けます。どのブロックも白の部分と灰色の部分1つずつからなり、2つは回転や裏返しで重なる形です。数字は、その部分のマス数です。",
  },
  file: [fileCells, fileBorders()],
  url: [urlPacked(greyCells), urlNumbers()],
  answer: answerDivision(),
  rules: [
    ["bkSubLt2", allOf(countWithin(blocks, grey, { min: 1 }), countWithin(blocks, white, { min: 1 }))],
    [bkSizeLt, cluesGiveSize(halves, "at least", positive)],
    ["bkSubGt2", partCount(blocks, halves, { max: 2 })],
    ["bkDifferentShape", pairsCongruent(blocks, halves)],
    [bkSizeGt, cluesGiveSize(halves, "at most", positive)],
    [bdDeadEnd, noDanglingWall()],
    [xNumberRange, noneOf(cellsWith(numbers, 0))],
  ],
  messages: {
    bkSubLt2: ["A block has only one colour.", "ブロックが1色だけでできています。"],
    bkSubGt2: ["A block has more than two pieces.", "ブロックが3つ以上の部分からできています。"],
    bkDifferentShape: ["The white and grey pieces of a block differ in shape.", "ブロックの白と灰色の形が違います。"],
  },
});
