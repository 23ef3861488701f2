import {
  allOf,
  answerMarks,
  both,
  cellPlane,
  cellsWith,
  certain,
  connected,
  coveredBy,
  cs2x2,
  cu2x2,
  cuDivide,
  defineGenre,
  drawn,
  fact,
  fileGrid,
  filePencilLines,
  fileRooms,
  fileShading,
  no2x2,
  noCycle,
  noneOf,
  not,
  regionsOf,
  rooms,
  routeIn,
  shading,
  tokenList,
  urlCells,
  urlWalls,
  wholeNumber,
  type Fact,
  type Mask,
  type Rule,
} from "pencilcheck/core";

const symbols = cellPlane("symbols", "symbols", "clue", 4, " SG○△");
const [START, GOAL, CIRCLE, TRIANGLE] = [1, 2, 3, 4];

const starts = cellsWith(symbols, START);
const goals = cellsWith(symbols, GOAL);

/** As in pzprjs, the last S and G count, and without one it is the first or the last cell. */
const terminals = fact((scene) => [
  starts(scene).toArray().at(-1) ?? 0,
  goals(scene).toArray().at(-1) ?? scene.cols * scene.rows - 1,
]);

const symbolCells = fact((scene) => {
  const cells = scene.grid.emptyMask();
  for (const cell of terminals(scene)) cells.add(cell);
  return cells.or(scene.plane(symbols).between(CIRCLE, TRIANGLE));
});

const black = drawn(shading, symbolCells);
const white = not(black);
const corridors = regionsOf(white);
const route = routeIn(corridors, terminals);

/** The route, once it is there or can no longer come. A second one would make a loop. */
const settledRoute = fact((scene) =>
  route(scene).next(0) >= 0 || white(scene).isDecided ? route(scene) : route(scene).upTo(scene.grid.all),
);

const mixedTiles = fact((scene) =>
  rooms(scene)
    .meeting(black(scene))
    .and(rooms(scene).meeting(white(scene))),
);
const oneOf = (cells: Fact<Mask>): Rule =>
  certain((scene, report) => cells(scene).count() > 1 && report.cells(cells(scene)));

export const nurimaze = defineGenre({
  id: "nurimaze",
  names: { en: "Nuri-Maze", ja: "ぬりめいず" },
  description: {
    en: "Shade whole tiles, but none with a symbol, to make a maze. The unshaded cells are connected and form no loop, and no 2×2 square is all one colour. The way from S to G passes every circle and no triangle.",
    ja: "記号のないタイルを丸ごと塗って迷路を作ります。白マスはひとつながりで輪を作らず、同じ色が2×2を埋めません。SからGへの道は、すべての○を通り、△は通りません。",
  },
  file: [fileRooms(), fileGrid([symbols], tokenList(". s g o t")), fileShading(), filePencilLines()],
  url: [
    urlWalls(),
    urlCells([symbols], { skip: "5", read: (char) => [wholeNumber(char) || NaN], write: ([symbol]) => String(symbol) }),
  ],
  fillDefaults(scene) {
    const values = scene.plane(symbols);
    for (const [symbol, cell] of [
      [START, 0],
      [GOAL, values.length - 1],
    ]) {
      if (values.at(cell) === 0 && values.between(symbol, symbol).next(0) < 0) values.set(cell, symbol);
    }
  },
  answer: answerMarks(),
  rules: [
    ["bkMixed", noneOf(mixedTiles)],
    ["objShaded", noneOf(black, symbolCells)],
    [cuDivide, connected(corridors)],
    [cs2x2, no2x2(black)],
    [cu2x2, no2x2(white)],
    ["cuLoop", noCycle(corridors)],
    ["routeIgnoreCP", coveredBy(both(white, cellsWith(symbols, CIRCLE)), settledRoute)],
    ["routePassDeadEnd", noneOf(route, cellsWith(symbols, TRIANGLE))],
    ["xStartGoalTwice", allOf(oneOf(starts), oneOf(goals))],
  ],
  messages: {
    bkMixed: ["A tile is only partly shaded.", "一部だけ塗られたタイルがあります。"],
    objShaded: ["A cell with a symbol is shaded.", "記号のマスが塗られています。"],
    cuLoop: ["Unshaded cells form a loop.", "白マスが輪を作っています。"],
    routeIgnoreCP: ["The way from S to G misses a circle.", "SからGへの道が通らない○があります。"],
    routePassDeadEnd: ["The way from S to G passes a triangle.", "SからGへの道が△を通っています。"],
    xStartGoalTwice: ["There is more than one S or G.", "SかGが2つ以上あります。"],
  },
});
