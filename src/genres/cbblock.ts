import {
  INNER_HORIZONTAL_EDGES,
  INNER_VERTICAL_EDGES,
  allCells,
  answerDivision,
  bdDeadEnd,
  blankAcross,
  borders,
  bsSameShape,
  certain,
  defineGenre,
  drawnAcross,
  edgePlane,
  everyRegion,
  fileGrid,
  neighboursDiffer,
  noDanglingWall,
  partCount,
  regionsOf,
  sideContacts,
  tokenTable,
  undivided,
  urlPacked,
  type Likeness,
  type Places,
} from "../core.js";

const seams = edgePlane("seams", "seams", "clue", 1);
const seamless = blankAcross(seams);
const tiles = regionsOf(allCells, seamless);

// Fewer than four tiles cannot make two blocks, and no wall may come inside a tile.
const joined = undivided((scene, enclosed, area) => enclosed.parts(tiles(scene)).count(area) < 4);
const blocks = regionsOf(allCells, (scene) =>
  scene.unfinished ? joined(scene).or(seamless(scene).and(joined(scene).possible)) : joined(scene),
);

const sameShapeOfTwoTiles: Likeness = (regions, scene) => {
  const parts = regions.parts(tiles(scene));
  return (a, b) => parts.count(a) === 2 && parts.count(b) === 2 && regions.congruent(a, b);
};

const fileEdges = fileGrid(
  [seams, borders],
  tokenTable({ "0": [0, 0], "-1": [0, 2], "2": [1, 0], "1": [1, 1], "-2": [1, 2], "3": [1, 3] }),
);

const innerEdges: Places = (size) => {
  const [verticalCount, verticalAt] = INNER_VERTICAL_EDGES(size);
  const [horizontalCount, horizontalAt] = INNER_HORIZONTAL_EDGES(size);
  return [
    verticalCount + horizontalCount,
    (place) => (place < verticalCount ? verticalAt(place) : horizontalAt(place - verticalCount)),
  ];
};

const drawnWalls = drawnAcross(borders);

export const cbblock = defineGenre({
  id: "cbblock",
  names: { en: "Combi Block", ja: "コンビブロック" },
  description: {
    en: "Draw walls on the dotted seams to group the tiles into blocks of two. No block is a rectangle. Blocks that share a side differ in shape, however they are turned or mirrored.",
    ja: "点線の上に境界線を引き、タイルを2つずつのブロックにまとめます。ブロックは長方形になりません。辺で接するブロックは、回転や裏返しをしても違う形です。",
  },
  file: [fileEdges],
  url: [urlPacked(seams, { places: innerEdges, values: [1, 0] })],
  answer: answerDivision(),
  rules: [
    ["bkSubLt2", partCount(blocks, tiles, { min: 2 })],
    ["bkRect", everyRegion(blocks, ({ width, height, count }) => width * height !== count)],
    [bsSameShape, neighboursDiffer(sideContacts(blocks), sameShapeOfTwoTiles)],
    ["bkSubGt2", partCount(blocks, tiles, { max: 2 })],
    [bdDeadEnd, noDanglingWall()],
    ["xWallOffSeam", certain((scene, report) => report.links(drawnWalls(scene).and(seamless(scene))))],
  ],
  messages: {
    bkSubLt2: ["A block has only one tile.", "ブロックのタイルが1つしかありません。"],
    bkRect: ["A block is a rectangle.", "ブロックが長方形です。"],
    bkSubGt2: ["A block has more than two tiles.", "ブロックのタイルが2つより多いです。"],
    xWallOffSeam: ["A wall is drawn where there is no seam.", "点線のないところに境界線があります。"],
  },
});
