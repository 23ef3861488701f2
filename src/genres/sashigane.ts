import {
  Clue,
  Exits,
  NUMBER_CODE,
  allCells,
  answerDivision,
  arrows,
  arrowsPointAt,
  bdDeadEnd,
  bkSizeNe,
  borders,
  cellPlane,
  cellsWith,
  certain,
  clues,
  defineGenre,
  digitOf,
  drawnAcross,
  drawnAreas,
  fact,
  fileBorders,
  fileGrid,
  filled,
  noDanglingWall,
  noneOf,
  numberPlane,
  sizeIsNumber,
  urlCells,
  wholeNumber,
  xNumberRange,
  type Fact,
  type Mask,
  type Rule,
  type Scene,
} from "../core.js";

/** A circle without a number is a `Clue.unknown`. */
const circles = numberPlane("circled numbers");
/** A question mark, which says nothing about its cell. */
const marks = cellPlane("symbols", "symbols", "clue", 1, " ?");
const planes = [circles, arrows, marks];

const areas = drawnAreas((_, enclosed, area) => enclosed.size(area) < 6);
const drawnWalls = drawnAcross(borders);

/** For each finished area, the cell where it bends if it is an L one cell wide, and else -1. */
const bends = fact((scene) => {
  const regions = areas(scene);
  const table = scene.table(regions.count + 1, -1);
  for (let area = 1; area <= regions.count; area++) {
    const width = regions.width(area);
    const height = regions.height(area);
    if (width < 2 || height < 2 || regions.size(area) !== width + height - 1 || !regions.closed(area)) continue;
    // With so few cells, only an L reaches three corners of its box. It bends opposite the fourth.
    const top = regions.corner(area);
    const bottom = top + (height - 1) * scene.cols;
    const corners = [top, top + width - 1, bottom, bottom + width - 1];
    let missing = 0;
    for (let i = 0; i < 4; i++) if (regions.at(corners[i]) !== area) missing |= 1 << i;
    if ((missing & (missing - 1)) === 0) table.set(area, corners[Math.clz32(missing) - 28]);
  }
  return table;
});

/** Puts a test to each of `cells` that lies in an L. */
function inEveryL(cellsFact: Fact<Mask>, passes: (scene: Scene, cell: number, bend: number) => boolean): Rule {
  return certain((scene, report) => {
    const regions = areas(scene);
    const cells = cellsFact(scene);
    for (let cell = cells.next(0); cell >= 0; cell = cells.next(cell + 1)) {
      const bend = bends(scene).at(regions.at(cell));
      if (bend >= 0 && !passes(scene, cell, bend) && report.region(regions, regions.at(cell))) return;
    }
  });
}

const tips = fact((scene) => areas(scene).links.withExits(Exits.one));

const everyAreaIsL = certain((scene, report) => {
  const regions = areas(scene);
  for (let area = 1; area <= regions.count; area++) {
    if (bends(scene).at(area) < 0 && regions.closed(area) && report.region(regions, area)) return;
  }
});

const fileClues = fileGrid(planes, {
  read(token) {
    if (token.startsWith("o"))
      return [token === "o" || token === "o-2" ? Clue.unknown : wholeNumber(token.slice(1)), 0, 0];
    return [Clue.none, token === "." || token === "-" ? 0 : wholeNumber(token), +(token === "-")];
  },
  write: ([circle, arrow, mark]) =>
    circle !== Clue.none ? `o${circle < 0 ? "" : circle}` : mark ? "-" : arrow ? String(arrow) : ".",
});

const urlClues = urlCells(planes, {
  skip: "k",
  read(char, input) {
    if (char === "@" || char === "%") return [Clue.none, 0, 1];
    if (digitOf(char) > 15) return [Clue.none, digitOf(char) - 15, 0];
    return [char === "." ? Clue.unknown : char === "-" ? input.takeDigits(2, 16) : digitOf(char), 0, 0];
  },
  write([circle, arrow, mark]) {
    if (circle > 255 || +(circle !== Clue.none) + +(arrow > 0) + mark > 1) return undefined;
    return mark ? "@" : arrow ? (arrow + 15).toString(36) : NUMBER_CODE.write([circle]);
  },
  limit: "a URL has no place for a number above 255, nor for two clues in a cell",
});

const arrowAt = (scene: Scene, cell: number): number => scene.plane(arrows).at(cell);

export const sashigane = defineGenre({
  id: "sashigane",
  names: { en: "Sashigane", ja: "さしがね" },
  description: {
    en: "Divide the board into L shapes one cell wide. A circle lies where its L bends, and its number is the L's size. An arrow lies at an end of its L and points to the bend.",
    ja: "盤面を幅1マスのL字形に分けます。丸はL字の曲がり角にあり、数字はそのマス数です。矢印はL字の端にあり、曲がり角を指します。",
  },
  file: [fileClues, fileBorders()],
  url: [urlClues],
  answer: answerDivision(),
  rules: [
    ["arBlkEdge", inEveryL(filled(arrows), (scene, cell) => tips(scene).has(cell))],
    ["arNotPtCnr", inEveryL(filled(arrows), (scene, cell) => !drawnWalls(scene).has(cell, arrowAt(scene, cell)))],
    ["ciNotOnCnr", inEveryL(clues, (_, cell, bend) => cell === bend)],
    [bkSizeNe, sizeIsNumber(areas)],
    [bdDeadEnd, noDanglingWall()],
    ["bkNotLshape", everyAreaIsL],
    ["xArrowOffBoard", arrowsPointAt(allCells, filled(arrows))],
    [xNumberRange, noneOf(cellsWith(circles, 0))],
  ],
  messages: {
    arBlkEdge: ["An arrow is not at an end of its L.", "矢印がL字の端に来ていません。"],
    arNotPtCnr: ["An arrow does not point to the bend of its L.", "矢印がL字の曲がり角を指していません。"],
    ciNotOnCnr: ["A circle is not at the bend of its L.", "丸がL字の曲がり角に来ていません。"],
    bkNotLshape: ["A region is not an L one cell wide.", "領域が幅1マスのL字形になっていません。"],
    xArrowOffBoard: ["An arrow points off the board.", "矢印が盤面の外を指しています。"],
  },
});
