import {
  Clue,
  Exits,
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
  noneOf,
  numberPlane,
  pencil,
  readClue,
  sideContacts,
  someOf,
  tokenTable,
  urlSmallNumbers,
  writeClue,
} from "../core.js";

/** 1 is marked empty. 2 to 5 are triangles, black at the bottom left, bottom right, top right and top left. */
const triangles = cellPlane("triangles", "triangles", "answer", 5);

const shapes = fact((scene) => [2, 3, 4, 5].map((value) => scene.plane(triangles).between(value, value)));

const open = fact((scene) =>
  scene.unfinished ? scene.plane(triangles).filled().or(clues(scene)).not() : scene.grid.emptyMask(),
);

const halved = fact((scene) => {
  const sure = scene.plane(triangles).between(2, 5);
  return scene.unfinished ? sure.upTo(sure.or(open(scene))) : sure;
});

const whiteAreas = fact((scene) => {
  const [bottomLeft, bottomRight, topRight, topLeft] = shapes(scene);
  const blockedRight = bottomRight.or(topRight).or(bottomLeft.or(topLeft).beside(1, 0));
  const blockedDown = bottomLeft.or(bottomRight).or(topLeft.or(topRight).beside(0, 1));
  const joins = new Links(blockedRight.not(), blockedDown.not());
  const floor = clues(scene).not();
  return new Regions(scene.unfinished ? floor.without(open(scene)).upTo(floor) : floor, joins);
});

const contacts = sideContacts(whiteAreas, { self: true });

/** For each triangle from 2 on, the two ways in which its white half opens, as `Links.withExits` takes them. */
const OPENINGS = [1 << (1 + 8), 1 << (1 + 4), 1 << (2 + 4), 1 << (2 + 8)];

/** A slanted rectangle goes on through every white side of its cells, and does not meet itself at a black one. */
const areasAreRectangles = certain((scene, report) => {
  const areas = whiteAreas(scene);
  const { links, members } = areas;
  let fitting = links.withExits(Exits.four);
  OPENINGS.forEach((exits, i) => (fitting = fitting.or(links.withExits(exits).and(shapes(scene)[i]))));
  const misfits = areas.tally(members.without(fitting));
  const selfMeeting = scene.table(areas.count + 1);
  const { pairs } = contacts(scene);
  for (let i = 0; i < pairs.length; i += 2) if (pairs[i] === pairs[i + 1]) selfMeeting.set(pairs[i], 1);
  const halves = areas.tally(halved(scene));
  for (let area = 1; area <= areas.count; area++) {
    if (misfits.at(area) + selfMeeting.at(area) === 0 || !areas.closed(area)) continue;
    const isUpright = areas.width(area) * areas.height(area) === areas.size(area) - halves.at(area);
    if (!isUpright && report.region(areas, area)) return;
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
