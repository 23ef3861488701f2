import {
  Clue,
  Links,
  Regions,
  answerSymbols,
  cellPlane,
  certain,
  clues,
  cluesCountNeighbours,
  defineGenre,
  fact,
  fileGrid,
  neighbourOf,
  noneOf,
  numberPlane,
  pencil,
  readClue,
  someOf,
  tokenTable,
  urlSmallNumbers,
  writeClue,
  type Scene,
} from "../core.js";

/** 1 is marked empty. 2 to 5 are triangles, black at the bottom left, bottom right, top right and top left. */
const triangles = cellPlane("triangles", "triangles", "answer", 5);

/** For each `Direction`, the triangles that are black along that side. */
const BLACK_ALONG = [[], [4, 5], [2, 3], [2, 5], [3, 4]];

const open = fact((scene) =>
  scene.unfinished ? scene.plane(triangles).filled().or(clues(scene)).not() : scene.grid.emptyMask(),
);

const halved = fact((scene) => {
  const sure = scene.plane(triangles).between(2, 5);
  return scene.unfinished ? sure.upTo(sure.or(open(scene))) : sure;
});

const whiteAreas = fact((scene) => {
  const values = scene.plane(triangles);
  const [, up, down, left, right] = BLACK_ALONG.map(([a = 6, b = 6]) => values.between(a, a).or(values.between(b, b)));
  const joins = new Links(right.or(left.beside(1, 0)).not(), down.or(up.beside(0, 1)).not());
  const floor = clues(scene).not();
  return new Regions(scene.unfinished ? floor.without(open(scene)).upTo(floor) : floor, joins);
});

/** A slanted rectangle is bounded by the black sides of its triangles, and by nothing else. */
function isSlanted(scene: Scene, areas: Regions, area: number): boolean {
  const values = scene.plane(triangles);
  for (const cell of areas.cells(area)) {
    for (let direction = 1; direction <= 4; direction++) {
      const isBoundary = areas.at(neighbourOf(scene, cell, direction)) !== area;
      if (isBoundary !== BLACK_ALONG[direction].includes(values.at(cell))) return false;
    }
  }
  return true;
}

const areasAreRectangles = certain((scene, report) => {
  const areas = whiteAreas(scene);
  const halves = areas.tally(halved(scene));
  for (let area = 1; area <= areas.count; area++) {
    const isUpright = areas.width(area) * areas.height(area) === areas.size(area) - halves.at(area);
    if (!isUpright && areas.closed(area) && !isSlanted(scene, areas, area) && report.region(areas, area)) return;
  }
});

/** 5 is a black cell without a number. */
const fileBlocks = fileGrid([numberPlane("block numbers")], {
  read: (token) => [token === "5" ? Clue.unknown : readClue(token)],
  write: ([number]) => (number === Clue.unknown ? "5" : writeClue(number)),
});

const fileTriangles = fileGrid(
  [triangles, pencil],
  tokenTable({ ".": [0, 0], "+": [1, 0], "2": [2, 0], "3": [3, 0], "4": [4, 0], "5": [5, 0], "-": [0, 1] }),
);

export const shakashaka = defineGenre({
  id: "shakashaka",
  names: { en: "Shakashaka", ja: "シャカシャカ" },
  description: {
    en: "Put black triangles in white cells so that every white area is a rectangle, upright or at 45°. A number counts the triangles beside it.",
    ja: "白マスに黒い三角形を置き、白い部分がすべて、まっすぐか45度傾いた長方形になるようにします。数字は、辺で接するマスの三角形の数です。",
  },
  file: [fileBlocks, fileTriangles],
  url: [urlSmallNumbers()],
  answer: answerSymbols(triangles, { "+": 1, 2: 2, 3: 3, 4: 4, 5: 5, "◣": 2, "◢": 3, "◥": 4, "◤": 5 }),
  rules: [
    ["brNoTriangle", someOf(halved)],
    ["nmTriangleGt", cluesCountNeighbours(halved, "at most")],
    ["cuNotRectx", areasAreRectangles],
    ["nmTriangleLt", cluesCountNeighbours(halved, "at least")],
    ["xTriangleOnBlock", noneOf(halved, clues)],
  ],
  messages: {
    brNoTriangle: ["No triangle is placed.", "三角形が1つもありません。"],
    nmTriangleGt: ["A number has too many triangles beside it.", "数字の隣の三角形が多すぎます。"],
    cuNotRectx: ["A white area is no rectangle.", "白い部分が長方形になっていません。"],
    nmTriangleLt: ["A number has too few triangles beside it.", "数字の隣の三角形が足りません。"],
    xTriangleOnBlock: ["A triangle lies on a black cell.", "黒マスに三角形が置かれています。"],
  },
});
