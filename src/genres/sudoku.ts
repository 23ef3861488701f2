import {
  Clue,
  Direction,
  allOf,
  answerEntries,
  cellsWith,
  cluesOrEntries,
  defineGenre,
  distinctIn,
  distinctInLines,
  edgeOf,
  entries,
  entriesKeep,
  errorAt,
  fact,
  fileEntries,
  fileNumbers,
  nmDupRow,
  noneOf,
  numbers,
  rooms,
  urlNumbers,
  walls,
  xClueChanged,
  xNumberRange,
  type FileSection,
  type Mask,
  type Rule,
  type Scene,
  type UrlSection,
  type Values,
} from "../core.js";

const values = cluesOrEntries(numbers);
const written = fact((scene) => values(scene).between(1));
const questionMarks = cellsWith(numbers, Clue.unknown);

/** The boxes that pzprjs gives a board of this size: squares, or 3×2 on a 6×6 board. */
function drawBoxes(scene: Scene, target: Values): void {
  const side = scene.cols;
  const height = Math.floor(Math.sqrt(side));
  const width = side === 6 ? 3 : height;
  for (let i = 0; i < side; i++) {
    for (let col = width; col < side; col += width) target.set(edgeOf(scene, i * side + col, Direction.left), 1);
    for (let row = height; row < side; row += height) target.set(edgeOf(scene, row * side + i, Direction.up), 1);
  }
}

/** Neither format holds the boxes, so others than the usual ones cannot be written. */
const usualBoxes: FileSection & UrlSection = {
  planes: [walls],
  role: "note",
  read() {},
  write(scene) {
    const usual = scene.table(scene.plane(walls).length);
    drawBoxes(scene, usual);
    for (let edge = 0; edge < usual.length; edge++) {
      if (usual.at(edge) === scene.plane(walls).at(edge)) continue;
      throw errorAt("cannot-write", scene, "edges", edge, "only the usual boxes can be written");
    }
    return "";
  },
};

/** The numbers, with each question mark as the player wrote it, or else as the one that its row or column lacks. */
const unveiled = fact((scene) => {
  const side = scene.cols;
  const result = values(scene).over(values(scene));
  const hidden = questionMarks(scene).toArray();
  for (const cell of hidden) result.set(cell, scene.plane(entries).at(cell));
  for (const isRow of hidden.length > 0 ? [true, false] : []) {
    for (let line = 0; line < side; line++) {
      const cells = Array.from({ length: side }, (_, i) => (isRow ? line * side + i : i * side + line));
      const gaps = cells.filter((cell) => result.at(cell) < 0);
      if (gaps.length !== 1 || !questionMarks(scene).has(gaps[0])) continue;
      const present = new Set(cells.map((cell) => result.at(cell)));
      result.set(gaps[0], cells.findIndex((_, i) => !present.has(i + 1)) + 1);
    }
  }
  return result;
});
const unveiledCells = fact((scene) =>
  questionMarks(scene).next(0) < 0 ? questionMarks(scene) : unveiled(scene).between(1),
);

const outOfRange = fact((scene) => {
  const isWrong = (layer: Values): Mask => layer.between(0).without(layer.between(1, scene.cols));
  return isWrong(scene.plane(numbers)).or(isWrong(scene.plane(entries)));
});

const everyCellFilled: Rule = (scene, report) => report.cells(values(scene).filled().not());

export const sudoku = defineGenre({
  id: "sudoku",
  square: true,
  names: { en: "Sudoku", ja: "数独" },
  description: {
    en: "Fill every cell with a number from 1 to the board's side, so that none repeats in a row, a column or a box.",
    ja: "どの行、列、ブロックでも同じ数字が重ならないように、空きマスを埋めます。使える数字は1以上で、上限は1行のマス数です。",
  },
  file: [fileNumbers(), fileEntries(), usualBoxes],
  url: [urlNumbers(), usualBoxes],
  fillDefaults(scene) {
    if (scene.plane(walls).isBlank) drawBoxes(scene, scene.plane(walls));
  },
  answer: answerEntries(entries, numbers),
  rules: [
    ["bkDupNum", distinctIn(rooms, values, written)],
    [nmDupRow, distinctInLines(values, written)],
    ["ceNoNum", everyCellFilled],
    [xNumberRange, noneOf(outOfRange)],
    [xClueChanged, entriesKeep(numbers)],
    ["xHiddenRepeat", allOf(distinctIn(rooms, unveiled, unveiledCells), distinctInLines(unveiled, unveiledCells))],
  ],
  messages: {
    bkDupNum: ["A number repeats in a box.", "ブロックで同じ数字が重なっています。"],
    ceNoNum: ["A cell has no number.", "空いたままのマスが残っています。"],
    xHiddenRepeat: ["A number repeats once the question marks are filled in.", "「?」を埋めると同じ数字が重なります。"],
  },
});
