// A genre with a plane on every kind of place, and what test/properties/wider-boards.test.ts asks of each word on it.
import { getCorner, spotOfOutside } from "pencilcheck/core";
import * as p from "pencilcheck/vocabulary";
import { range } from "../../bench/random.js";
import * as m from "./model/wider.js";

export const corners = p.numberPlane("numbers", { name: "corners", on: "corners" });
const marks = p.plane({ name: "marks", on: "edges", max: 2, frame: true });
const weights = p.numberPlane("numbers", { name: "weights", on: "edges", frame: true });
const slashes = p.plane({ name: "slashes", role: "answer", max: 2 });
const headings = p.plane({ name: "headings", holds: "arrows", max: 4 });
const lines = p.directedLines({ frame: true });
const entries = p.entries();
const [figures] = p.drawings();
const [offsets] = p.offsetRows(p.numbers, p.shortHex(p.numbers));
export const outside = p.outsideNumbers();

export function genreWith(rule, placing) {
  const own = [corners, marks, slashes, headings, weights, p.holes, p.arrows].map((plane) => ({
    file: p.decimal(plane),
  }));
  const layout = [
    p.numbers,
    p.shading,
    p.walls,
    entries,
    lines,
    figures,
    offsets,
    p.freeSegments,
    p.outsideNumbers(placing),
    ...own,
  ];
  const text = { names: { en: "Probe" }, description: { en: "Every kind of place." }, messages: { own: ["Own."] } };
  return p.defineGenre({ id: "probe", text, layout, rules: { own: rule } });
}

const cellsWhere = (test) => (board) => m.cellsOf(board).map((cell) => test(board, cell));
const cornersWhere = (test) => (board) => m.cornersOf(board).map((corner) => test(board, corner));
const pairsWhere = (pointsOf, test) => (board) =>
  ["right", "down"].flatMap((side) => pointsOf(board).map((point) => test(board, point, side)));
const isInner = (board, [y, x], side) => (side === "right" ? x < board.cols - 1 : y < board.rows - 1);
const diagonals = p.diagonals(slashes);

/** For each point, or for each to the right and then each down, whether it is in the set. */
export const FACTS = {
  linksWith: [
    p.linksWith(lines, 0, 2),
    pairsWhere(
      m.cellsOf,
      (board, cell, side) => isInner(board, cell, side) && m.edge(board, "lines", cell, side) !== 1,
    ),
  ],
  linksThroughFrame: [
    p.linksThroughFrame(lines, 1),
    pairsWhere(m.surroundOf, (board, point, side) => m.edge(board, "lines", point, side) === 1),
  ],
  neighboursWhere: [
    p.neighboursWhere(entries, (a, b) => a.below(b)),
    pairsWhere(m.cellsOf, (board, [y, x], side) => {
      const [a, b] = [
        m.at(board, "entries", y, x),
        m.at(board, "entries", y + (side === "down"), x + (side === "right")),
      ];
      return a > 0 && a < b;
    }),
  ],
  cornersOf: [
    p.cornersOf(p.shaded),
    cornersWhere((board, [y, x]) => range(4).some((i) => m.isShaded(board, y - (i >> 1), x - (i & 1)))),
  ],
  innerCorners: [p.innerCorners, cornersWhere(({ cols, rows }, [y, x]) => y % rows > 0 && x % cols > 0)],
  alongFrame: [
    p.alongFrame,
    pairsWhere(m.cornersOf, ({ cols, rows }, [y, x], side) =>
      side === "right" ? x < cols && y % rows === 0 : y < rows && x % cols === 0,
    ),
  ],
  inSquaresOf: [
    p.inSquaresOf(p.linksWithin(p.shaded)),
    cellsWhere((board, [y, x]) =>
      range(4).some((i) => range(4).every((k) => m.isShaded(board, y - (i >> 1) + (k >> 1), x - (i & 1) + (k & 1)))),
    ),
  ],
  inSurround: [p.inSurround(p.shaded), (board) => m.surroundOf(board).map((point) => m.isShaded(board, ...point))],
  leaving: [p.leaving(p.steps, p.Direction.left), cellsWhere((board, cell) => m.exitsOf(board, cell).includes("left"))],
  positive: [p.positive(), cellsWhere((board, cell) => m.at(board, "numbers", ...cell) > 0)],
  numberedIn: [p.numberedIn(entries), cellsWhere((board, cell) => m.at(board, "entries", ...cell) >= 0)],
  questionMarks: [p.questionMarks, cellsWhere((board, cell) => m.at(board, "numbers", ...cell) === -2)],
  holeCells: [p.holeCells, cellsWhere((board, cell) => m.at(board, "holes", ...cell) === 1)],
  beside: [p.beside(p.shaded, 1, -1), cellsWhere((board, [y, x]) => m.isShaded(board, y - 1, x + 1))],
  ...Object.fromEntries(
    p.DIRECTIONS.map((way) => [
      `towards ${way}`,
      [
        p.towards(p.shaded, way),
        cellsWhere((board, cell) =>
          m
            .rayFrom(board, cell, way)
            .slice(0, 1)
            .some((next) => m.isShaded(board, ...next)),
        ),
      ],
    ]),
  ),
  bricks: [p.bricks, cellsWhere((board, cell) => m.brickX(board, ...cell) !== undefined)],
  ...Object.fromEntries(
    [-1, 1].flatMap((dx) =>
      [-1, 0, 1].map((dy) => [
        `besideBrick ${dx} ${dy}`,
        [p.besideBrick(p.shaded, dx, dy), cellsWhere((board, cell) => m.hasShadedBrick(board, cell, dx, dy))],
      ]),
    ),
  ),
  "segmentEnds segments": [
    p.segmentEnds(p.segments),
    cornersWhere((board, corner) => m.endsAt(m.segmentsOf(board), corner) > 0),
  ],
  "segmentEnds diagonals": [
    p.segmentEnds(diagonals),
    cornersWhere((board, corner) => m.endsAt(m.diagonalsOf(board), corner) > 0),
  ],
  "filled corners": [p.filled(corners), cornersWhere((board, corner) => getCorner(board, "corners", ...corner) !== -1)],
};

const allCorners = p.formula((scene) => scene.corners.all);
const allOutside = p.formula((scene) => scene.outside.all);
const ofCells = (measure, model) => [
  p.allCells,
  measure,
  (board) => m.cellsOf(board).map((cell) => model(board, cell)),
];
const ofCorners = (measure, model) => [allCorners, measure, cornersWhere(model)];
const ofOutside = (measure, model) => [
  allOutside,
  measure,
  (board) => range(board.planes.outside.values.length).map((place) => model(board, place)),
];

function groupsBy(board, isJoined, isMember) {
  const cells = m.cellsOf(board).filter(isMember);
  const pairs = cells.flatMap(([y, x]) => [
    [
      [y, x],
      [y, x],
    ],
    ...["right", "down"]
      .filter((side) => isInner(board, [y, x], side) && isJoined([y, x], side))
      .map((side) => [
        [y, x],
        [y + (side === "down"), x + (side === "right")],
      ]),
  ]);
  const groups = m.groupsOf(pairs).map((group) => cells.filter((cell) => group.includes(`${cell}`)));
  return groups.sort(([a], [b]) => a[0] - b[0] || a[1] - b[1]);
}
const groupsAmong = (board, isMember, isJoined = () => true) =>
  groupsBy(
    board,
    (cell, side) => isJoined(cell, side) && isMember(m.rayFrom(board, cell, side === "down" ? 2 : 4)[0]),
    isMember,
  );
const ofRooms = (measure, model) => [
  p.rooms,
  measure,
  (board) =>
    groupsBy(
      board,
      (cell, side) => m.edge(board, "walls", cell, side) === 0,
      () => true,
    ).map((cells) => model(board, cells)),
];
const dots = { cells: p.clues, edges: p.linksWith(marks, 1), corners: p.filled(corners) };

const numberAt = (board, cell) => cell && m.at(board, "numbers", ...cell);

/** Entries for a word that takes a heading: one for each direction, and one for a plane of them. */
const forHeadings = (name, measureFor, model) =>
  Object.fromEntries(
    [...p.DIRECTIONS, headings].map((heading) => [
      `${name} ${heading.name ?? heading}`,
      ofCells(measureFor(heading), (board, cell) => {
        const direction = heading === headings ? m.at(board, "headings", ...cell) : heading;
        return direction ? model(board, cell, direction) : undefined;
      }),
    ]),
  );

const toShaded = (way) => p.stepsToNext(p.shaded, way);
/** For each direction; 0 where there is none. */
const distancesFrom = (board, cell) =>
  p.DIRECTIONS.map((way) => m.rayFrom(board, cell, way).findIndex((next) => m.isShaded(board, ...next)) + 1);
const nearestFrom = (board, cell) =>
  distancesFrom(board, cell).map((own, _, all) => (all.every((other) => !other || other >= own) ? own : 0));

const blocks = p.regionsOf(p.shaded);
const blocksOf = (board, isJoined) => groupsAmong(board, (cell) => m.isShaded(board, ...cell), isJoined);
const blocksNear =
  (isNear) =>
  (board, [y, x]) =>
    blocksOf(board).filter((block) => block.some(([top, left]) => isNear(top - y, left - x))).length;
const cluesAmong = (board, cells) =>
  cells
    .map((cell) => numberAt(board, cell))
    .filter((clue) => clue !== -1)
    .sort((a, b) => a - b);

/** The places, the measure, and its amount for each. */
export const MEASURES = {
  "bordering regionsBeside corners": ofRooms(
    p.bordering(p.filled(corners)),
    (board, cells) =>
      m
        .cornersOf(board)
        .filter(
          ([y, x]) =>
            getCorner(board, "corners", y, x) !== -1 &&
            cells.some(([top, left]) => [0, 1].includes(y - top) && [0, 1].includes(x - left)),
        ).length,
  ),
  ...Object.fromEntries(
    range(4).map((i) => [
      `cellsAround ${i}`,
      [
        allCorners,
        (places, scene) => p.exact(p.cellsAround(scene, places.cells())[i].plus(1)),
        cornersWhere(
          (board, [y, x]) =>
            1 + m.cellsOf(board).findIndex((cell) => `${cell}` === `${[y - 1 + (i >> 1), x - 1 + (i & 1)]}`),
        ),
      ],
    ]),
  ),
  byDirection: ofCells(
    (places, scene) =>
      p.exact(p.byDirection(scene.plane(headings).atCells(places.cells()), (way) => places.cells().plus(way), 0)),
    (board, [y, x]) => m.at(board, "headings", y, x) && y * board.cols + x + m.at(board, "headings", y, x),
  ),
  ...Object.fromEntries(
    ["right", "down"].map((side) => [
      `edgeValues ${side}`,
      ofCells(
        (_, scene) => p.exact(p.edgeValues(scene, weights, p.Direction[side]).plus(2)),
        (board, cell) => m.edge(board, "weights", cell, side) + 2,
      ),
    ]),
  ),
  stacked: ofCells(
    (places, scene) => p.exact(p.stacked([scene.get(p.clues).list()], [places.cells()])[0].at(places.cells())),
    (board, [y, x]) => {
      const all = range(board.cols * board.rows);
      return [...all.filter((cell) => board.planes.numbers.values[cell] !== -1), ...all][y * board.cols + x];
    },
  ),
  "greater boardHeight": ofCells(p.greater(p.boardHeight, p.value(p.numbers)), (board, cell) =>
    Math.max(board.rows, m.at(board, "numbers", ...cell)),
  ),
  boardValue: ofCells(p.sum(p.boardValue(offsets), 2), (board) => board.planes.offsets.values[0] + 2),
  howMany: ofCells(
    p.howMany(p.shaded, p.clues),
    (board, cell) => m.isShaded(board, ...cell) + (m.at(board, "numbers", ...cell) !== -1),
  ),
  linksAt: ofCells(p.linksAt(p.steps), (board, cell) => m.exitsOf(board, cell).length),
  "clueBefore up": ofCells(p.clueBefore(p.Direction.up, p.numbers, outside), (board, cell) =>
    m.clueBefore(board, cell, "up"),
  ),
  "clueBefore left": ofCells(p.clueBefore(p.Direction.left, p.numbers, outside), (board, cell) =>
    m.clueBefore(board, cell, "left"),
  ),
  ofLine: ofOutside(
    p.ofLine(p.count(p.shaded)),
    (board, place) => m.lineAt(board, place).filter((cell) => m.isShaded(board, ...cell)).length,
  ),
  "ofLine runs": ofOutside(p.ofLine(p.size, p.not(p.clues)), (board, place) => {
    const isFree = [...m.lineAt(board, place).map((cell) => m.at(board, "numbers", ...cell) === -1), false];
    return isFree.indexOf(false) || undefined;
  }),
  ...forHeadings("reach", (heading) => p.reach(p.steps, heading), m.reach),
  ...forHeadings(
    "stepsToNext",
    (heading) => p.stepsToNext(p.shaded, heading),
    (board, cell, way) => m.rayFrom(board, cell, way).findIndex((next) => m.isShaded(board, ...next)) + 1 || undefined,
  ),
  ...forHeadings(
    "ofNext",
    (heading) => p.ofNext(p.shaded, heading, p.value(p.numbers)),
    (board, cell, way) =>
      numberAt(
        board,
        m.rayFrom(board, cell, way).find((next) => m.isShaded(board, ...next)),
      ),
  ),
  waysSeen: ofCells(p.waysSeen(toShaded), (board, cell) => distancesFrom(board, cell).filter(Boolean).length),
  sumOfNearest: ofCells(
    p.sumOfNearest(toShaded),
    (board, cell) => nearestFrom(board, cell).reduce((a, b) => a + b) || undefined,
  ),
  "placesAt cornersAt": ofCells(
    (places, scene) => p.value(corners)(p.placesAt(p.cornersAt(places.cells(), scene, 1, 1)), scene),
    (board, [y, x]) => getCorner(board, "corners", y + 1, x + 1),
  ),
  ofFirst: ofOutside(p.ofFirst(p.shaded, p.value(p.numbers)), (board, place) =>
    numberAt(
      board,
      m.lineAt(board, place).find((cell) => m.isShaded(board, ...cell)),
    ),
  ),
  "row column": ofCells(p.sum(p.row, p.sum(p.column, p.column)), (_, [y, x]) => y + 2 * x),
  around: ofCells(
    p.around(p.shaded),
    (board, [y, x]) =>
      range(9).filter((i) => i !== 4 && m.isShaded(board, y - 1 + Math.floor(i / 3), x - 1 + (i % 3))).length,
  ),
  cellsAtCorner: ofCorners(
    p.cellsAtCorner(p.shaded),
    (board, [y, x]) => range(4).filter((i) => m.isShaded(board, y - (i >> 1), x - (i & 1))).length,
  ),
  "rowsOf along links": ofCells(
    p.ofRegion(p.rowsOf(p.allCells, p.steps), p.size),
    (board, cell) => 1 + m.reach(board, cell, 3) + m.reach(board, cell, 4),
  ),
  "columnsOf along links": ofCells(
    p.ofRegion(p.columnsOf(p.allCells, p.steps), p.size),
    (board, cell) => 1 + m.reach(board, cell, 1) + m.reach(board, cell, 2),
  ),
  seenFrom: ofCells(p.seenFrom(p.shaded), (board, cell) =>
    p.DIRECTIONS.reduce(
      (seen, way) => seen + [...m.rayFrom(board, cell, way), [-1, -1]].findIndex((next) => !m.isShaded(board, ...next)),
      0,
    ),
  ),
  regionsNear: ofCells(
    p.regionsNear(blocks),
    blocksNear((dy, dx) => Math.abs(dy) + Math.abs(dx) === 1),
  ),
  "regionsNear inSquare": ofCells(
    p.regionsNear(blocks, { inSquare: true }),
    blocksNear((dy, dx) => Math.abs(dy) < 2 && Math.abs(dx) < 2),
  ),
  largestMet: ofRooms(p.largestMet(blocks), (board, cells) =>
    Math.max(
      0,
      ...blocksOf(board)
        .filter((block) => block.some((own) => cells.some((cell) => `${cell}` === `${own}`)))
        .map(({ length }) => length),
    ),
  ),
  lowest: ofRooms(p.lowest(p.numbers, p.clues), (board, cells) => cluesAmong(board, cells)[0]),
  highest: ofRooms(p.highest(p.numbers, p.clues), (board, cells) => cluesAmong(board, cells).at(-1)),
  clueOrUnknown: ofCells(p.clueOrUnknown, (board, cell) => cluesAmong(board, [cell])[0]),
  remainder: ofRooms(
    p.sum(p.remainder(p.size, 2), p.remainder(p.size, 3)),
    (_, { length }) => (length % 2) + (length % 3),
  ),
  skyline: ofOutside(p.skyline(entries), m.skyline),
  total: ofRooms(p.total(entries, 4), (board, cells) =>
    m.total(
      board,
      cells.filter((cell) => m.at(board, "entries", ...cell) > 0),
    ),
  ),
  "total onceFilled": ofRooms(p.total(entries, 4, { onceFilled: true }), m.total),
  asymmetry: ofRooms(p.asymmetry(), (_, cells) => m.asymmetry(cells)),
  "asymmetry among": ofRooms(p.asymmetry(p.shaded), (board, cells) =>
    m.asymmetry(cells, (y, x) => m.isShaded(board, y, x) && cells.some((cell) => `${cell}` === `${[y, x]}`)),
  ),
  "asymmetry inAnyRegion": ofRooms(p.asymmetry(p.shaded, { inAnyRegion: true }), (board, cells) =>
    m.asymmetry(cells, (y, x) => m.isShaded(board, y, x)),
  ),
  roomsAround: [
    p.roomsAround(p.numbers),
    p.size,
    (board) =>
      groupsAmong(
        board,
        (cell) => numberAt(board, cell) === -1,
        (cell, side) => m.edge(board, "walls", cell, side) === 0,
      ).map(({ length }) => length),
  ],
  dotsIn: ofRooms(p.dotsIn(dots), (board, cells) => m.dotsIn(board, cells).length),
  offCentre: ofRooms(p.offCentre(dots), m.offCentre),
  "segmentsAt segments": ofCorners(p.segmentsAt(p.segments), (board, corner) => m.endsAt(m.segmentsOf(board), corner)),
  "segmentsAt diagonals": ofCorners(p.segmentsAt(diagonals), (board, corner) => m.endsAt(m.diagonalsOf(board), corner)),
  endsApart: [
    p.segments,
    p.endsApart(p.from(0, p.value(corners))),
    (board) =>
      m.segmentsOf(board).map((ends) => {
        const [a, b] = ends.map((end) => getCorner(board, "corners", ...end));
        return Math.min(a, b) < 0 ? undefined : Math.abs(a - b);
      }),
  ],
  fitsDrawing: [
    p.pathsOf(p.steps),
    p.fitsDrawing(p.steps, figures),
    (board) =>
      groupsBy(
        board,
        (cell, side) => m.exitsOf(board, cell).includes(side),
        (cell) => m.exitsOf(board, cell).length > 0,
      ).map((cells) => {
        const clues = cells.map((cell) => m.at(board, "figures", ...cell)).filter((clue) => clue !== -1);
        if (clues.length !== 1 || clues[0] === -2) return clues.length > 1 ? NaN : undefined;
        return +(m.figureOf(cells, (cell) => m.exitsOf(board, cell)) === m.figureOfDrawing(board.drawings[clues[0]]));
      }),
  ],
};

const noCell = (test) => (board) => !m.cellsOf(board).some((cell) => test(board, cell));
const isStraight = (exits) =>
  exits.includes("up") === exits.includes("down") && exits.includes("left") === exits.includes("right");
const hasNoRing = (segments) => m.groupsOf(segments).flat().length - m.groupsOf(segments).length === segments.length;
const hasClue = (board, cell) => m.at(board, "numbers", ...cell) !== -1;

const shadedCells = (board) => m.cellsOf(board).filter((cell) => m.isShaded(board, ...cell));

const extentOf = (cells, axis) => new Set(cells.map((cell) => cell[axis])).size;
const roomsOf = ofRooms(undefined, (_, cells) => cells)[2];
const everyRoom = (test) => (board) =>
  roomsOf(board).every((cells) => test(cells.filter((cell) => m.isShaded(board, ...cell)).length, cells.length));
const everyBlock = (test) => (board) =>
  blocksOf(board).every((cells) => test(cells.length, extentOf(cells, 1), extentOf(cells, 0)));

/** A rule, and whether a board keeps it. */
export const RULES = {
  noneTouching: [
    p.noneTouching(p.shaded),
    (board) =>
      !m.somePair(
        m.cellsOf(board).filter((cell) => m.isShaded(board, ...cell)),
        (a, b) => a.every((_, i) => Math.abs(a[i] - b[i]) < 2),
      ),
  ],
  everyLine: [
    p.everyLine(p.count(p.shaded), p.atMost(1)),
    (board) => !m.somePair(shadedCells(board), (a, b) => a[0] === b[0] || a[1] === b[1]),
  ],
  reachFrame: [
    p.reachFrame(p.regionsOf(p.shaded)),
    (board) =>
      groupsAmong(board, (cell) => m.isShaded(board, ...cell)).every((cells) =>
        cells.some(([y, x]) => y === 0 || x === 0 || y === board.rows - 1 || x === board.cols - 1),
      ),
  ],
  oneNumberPerRoom: [
    p.oneNumberPerRoom,
    (board) =>
      ofRooms(undefined, (_, cells) => cells.filter((cell) => hasClue(board, cell)))[2](board).every(
        ({ length }) => length < 2,
      ),
  ],
  scatteredShading: [
    p.allOf(...Object.values(p.scatteredShading)),
    (board) =>
      shadedCells(board).length > 0 &&
      !m.somePair(shadedCells(board), (a, b) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) === 1) &&
      groupsAmong(board, (cell) => !m.isShaded(board, ...cell)).length < 2,
  ],
  pointAtNearest: [
    p.allOf(...Object.values(p.pointAtNearest(p.numbers, toShaded))),
    noCell((board, cell) => {
      const arrows = nearestFrom(board, cell).reduce((bits, distance, way) => bits + (distance && 1 << way), 0);
      return numberAt(board, cell) >= 0 && numberAt(board, cell) < 16 && numberAt(board, cell) !== arrows;
    }),
  ],
  "noClosedLine soFar": [
    p.noClosedLine(p.soFar(p.steps)),
    (board) => hasNoRing(m.stepsWithCrossings(board, () => false)),
  ],
  allRectangles: [p.allRectangles(blocks), everyBlock((cells, width, height) => cells === width * height)],
  allSquares: [
    p.allSquares(blocks),
    everyBlock((cells, width, height) => cells === width * height && width === height),
  ],
  squaresAmong: [
    p.every(p.squaresAmong(blocks), p.size, 0),
    everyBlock((cells, width, height) => cells < width * height || width !== height),
  ],
  "allStrips thickness": [p.allStrips(blocks), everyBlock((_, width, height) => width === 1 || height === 1)],
  regionsInRooms: [
    p.allOf(p.noPairAcrossWall(p.shaded), p.connected(p.regionsInRooms(p.shaded))),
    (board) =>
      [() => true, (cell, side) => m.edge(board, "walls", cell, side) === 0].every(
        (isJoined) => blocksOf(board, isJoined).length < 2,
      ) &&
      noCell((_, cell) =>
        ["right", "down"].some(
          (side, i) =>
            m.edge(board, "walls", cell, side) === 1 &&
            m.isShaded(board, ...cell) &&
            m.isShaded(board, cell[0] + i, cell[1] + 1 - i),
        ),
      )(board),
  ],
  "growingOnlyIn corollary": [
    p.allOf(
      p.coveredBy(p.shaded, p.clues),
      p.someOf(p.growingOnlyIn(p.shaded, p.clues)),
      p.corollary(p.someOf(p.clues)),
    ),
    (board) => shadedCells(board).length > 0 && shadedCells(board).every((cell) => hasClue(board, cell)),
  ],
  noZero: [
    p.noZero(corners, entries),
    ({ planes }) => ![...planes.corners.values, ...planes.entries.values].includes(0),
  ],
  "eachHolds atMostOneIn": [
    p.allOf(p.eachHolds(p.rooms, p.shaded), p.atMostOneIn(p.rooms, p.shaded)),
    everyRoom((shaded) => shaded === 1),
  ],
  shadedWhole: [p.shadedWhole(p.rooms), everyRoom((shaded, size) => shaded % size === 0)],
  dominoes: [p.allOf(...Object.values(p.dominoes)), everyBlock((cells) => cells === 2)],
  tetrominoChain: [p.allOf(p.tetrominoChain.csGt4, p.tetrominoChain.csLt4), everyBlock((cells) => cells === 4)],
  noForks: [
    p.allOf(...Object.values(p.noForks(p.steps, p.clues))),
    noCell((board, cell) => hasClue(board, cell) && m.exitsOf(board, cell).length > 2),
  ],
  oneApart: [
    p.allMatch(p.touching(p.rooms), p.oneApart(p.size)),
    (board) =>
      !m.somePair(
        roomsOf(board),
        (a, b) =>
          Math.abs(a.length - b.length) !== 1 &&
          a.some(([y, x]) => b.some(([top, left]) => Math.abs(top - y) + Math.abs(left - x) === 1)),
      ),
  ],
  byArrow: [
    p.byArrow(p.allCells, (pointing, way) => p.coveredBy(pointing, p.towards(p.allCells, way))),
    noCell((board, cell) => {
      const way = m.at(board, "arrows", ...cell);
      return way > 0 && m.rayFrom(board, cell, way).length === 0;
    }),
  ],
  noNeighbours: [p.noNeighbours(p.steps), noCell((board, cell) => m.exitsOf(board, cell).length > 0)],
  noPairs: [p.noPairs(p.touching(p.rooms)), (board) => ofRooms(undefined, () => 0)[2](board).length === 1],
  numbersWithin: [
    p.numbersWithin({ min: 1, max: 3 }, corners, entries),
    ({ planes }) => [...planes.corners.values, ...planes.entries.values].every((value) => value !== 0 && value < 4),
  ],
  straightThrough: [
    p.straightThrough(p.steps, p.clues),
    noCell((board, cell) => hasClue(board, cell) && !isStraight(m.exitsOf(board, cell))),
  ],
  noExitsUnlessCrossing: [
    p.noExitsUnlessCrossing(p.steps, p.Exits.three, p.allCells),
    noCell((board, cell) => m.exitsOf(board, cell).length === 3),
  ],
  crossingLinesConnected: [
    p.crossingLinesConnected(p.steps, p.not(p.clues)),
    (board) => m.groupsOf(m.stepsWithCrossings(board, (cell) => !hasClue(board, cell))).length < 2,
  ],
  "noRing segments": [p.noRing(p.segments), (board) => hasNoRing(m.segmentsOf(board))],
  "noRing diagonals": [p.noRing(diagonals), (board) => hasNoRing(m.diagonalsOf(board))],
  oneSegmentLoop: [
    p.allOf(p.oneSegmentLoop(p.segments), p.every(allCorners, p.segmentsAt(p.segments), p.atMost(2))),
    (board) =>
      m.groupsOf(m.segmentsOf(board)).length < 2 &&
      m.cornersOf(board).every((corner) => m.endsAt(m.segmentsOf(board), corner) < 3),
  ],
  noSegmentThrough: [
    p.noSegmentThrough(p.filled(corners)),
    (board) =>
      !m
        .cornersOf(board)
        .some(
          (corner) =>
            getCorner(board, "corners", ...corner) !== -1 &&
            m.segmentsOf(board).some((segment) => m.passesThrough(segment, corner)),
        ),
  ],
  noSegmentsOverlap: [p.noSegmentsOverlap(), (board) => !m.somePair(m.segmentsOf(board), m.overlap)],
  noSegmentsCross: [p.noSegmentsCross(), (board) => !m.somePair(m.segmentsOf(board), m.cross)],
  everyList: [
    p.everyList(
      outside,
      () =>
        ({ listed, count, length }) =>
          listed.slice(0, count).every((number) => number <= length),
    ),
    (board) =>
      [...board.planes.outside.values].every((number, place) => {
        const { side } = spotOfOutside(board, place);
        return side === "down" || side === "right" || number <= m.lineAt(board, place).length;
      }),
  ],
  runsAsListed: [p.runsAsListed(outside, p.shaded), m.areRunsListed],
};

/** The words that the tables above, and the tests beside them, cover. */
export const COVERED = [
  ...["walk", "depthFirst", "allowance", "commonDivisor", "stockRules"],
  "DIRECTIONS",
  ...[FACTS, MEASURES, RULES].flatMap(Object.keys).flatMap((name) => name.split(" ")),
];
