import {
  Clue,
  allOf,
  answerDivision,
  answerEntries,
  bdUnused,
  bkSizeGt,
  bkSizeGt3,
  bkSizeLt,
  cellsWith,
  certain,
  cluesOrEntries,
  defineGenre,
  entries,
  entriesKeep,
  fact,
  fileEntries,
  fileFlag,
  fileNumbers,
  fileWallsAndBorders,
  idsStayJoined,
  neighboursDiffer,
  noneOf,
  numberedAreas,
  numbers,
  oneValuePerRegion,
  sideContacts,
  sizeIsNumber,
  sizeWithin,
  urlNumbers,
  urlWalls,
  wallsSeparate,
  whenFlag,
  xClueChanged,
  xNumberRange,
  xRegionParted,
  type Likeness,
  type Scene,
} from "pencilcheck/core";

const values = cluesOrEntries(numbers);
const written = fact((scene) => values(scene).between(0));
const areas = numberedAreas(values);

const MIXED = -2;

/** The size that each area claims: its number, or its own size if it has none; else negative. */
const claims = fact((scene) => {
  const regions = areas(scene);
  const numberAt = values(scene);
  const cells = written(scene);
  const table = scene.table(regions.count + 1, -1);
  for (let cell = cells.next(0); cell >= 0; cell = cells.next(cell + 1)) {
    const area = regions.at(cell);
    if (table.at(area) !== numberAt.at(cell)) table.set(area, table.at(area) === -1 ? numberAt.at(cell) : MIXED);
  }
  for (let area = 1; area <= regions.count; area++) {
    if (table.at(area) === -1 && regions.closed(area)) table.set(area, regions.size(area));
  }
  return table;
});

const isMixed = (scene: Scene, area: number): boolean => claims(scene).at(area) === MIXED;

const sameClaim: Likeness = (_, scene) => {
  const table = claims(scene);
  return (a, b) => table.at(a) > 0 && table.at(a) === table.at(b);
};

const questionMarks = cellsWith(numbers, Clue.unknown);

/** A number written on a question mark is its area's size. */
const entriesFitQuestionMarks = certain((scene, report) => {
  const regions = areas(scene);
  for (const cell of questionMarks(scene).toArray()) {
    const entry = scene.plane(entries).at(cell);
    const area = regions.at(cell);
    if (entry >= 0 && regions.closed(area) && entry !== regions.size(area) && report.cell(cell)) return;
  }
});

export const fillomino = defineGenre({
  id: "fillomino",
  aliases: ["fillomino01"],
  names: { en: "Fillomino", ja: "フィルオミノ" },
  description: {
    en: "Divide the board into regions. A number is the size of its region, which may hold any count of numbers. Regions of the same size never share a side. Given walls lie between regions. Answer with numbers, walls or both.",
    ja: "盤面を領域に分けます。数字はその領域のマス数で、1つの領域に数字はいくつあってもかまいません。同じマス数の領域は辺で接しません。最初からある境界線は領域の境目になります。数字と境界線のどちらで答えてもかまいません。",
  },
  flags: [{ letter: "t", description: { en: "No region has more than three cells.", ja: "領域は3マスまでです。" } }],
  file: [fileFlag("t"), fileNumbers(), fileEntries(), fileWallsAndBorders()],
  url: [urlNumbers(), urlWalls({ optional: true })],
  answer: { ...answerEntries(entries, numbers, { implyWalls: true }), ...answerDivision() },
  rules: [
    [bkSizeLt, sizeIsNumber(areas, "at least", claims)],
    [bkSizeGt3, whenFlag("t", sizeWithin(areas, { max: 3 }))],
    ["bsSameNum", neighboursDiffer(sideContacts(areas), sameClaim)],
    [bkSizeGt, sizeIsNumber(areas, "at most", claims)],
    ["bkMixedNum", oneValuePerRegion(areas, values, written)],
    [bdUnused, wallsSeparate(areas, isMixed)],
    [xNumberRange, noneOf((scene) => values(scene).between(0, 0))],
    [xClueChanged, allOf(entriesKeep(numbers), entriesFitQuestionMarks)],
    [xRegionParted, idsStayJoined(areas)],
  ],
  messages: {
    bsSameNum: ["Two regions of the same size share a side.", "同じマス数の領域が辺で接しています。"],
    bkMixedNum: ["A region holds different numbers.", "領域に違う数字が混ざっています。"],
  },
});
