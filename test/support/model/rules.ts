// The vocabulary's rules, naively. For a board, each gives false, or true, or the cells and edges that it marks.
import { Exits } from "pencilcheck/vocabulary";
import { borders, entries, numbers } from "../../../src/board/planes.js";
import * as f from "./facts.js";
import { shape, spread, value } from "./measures.js";
import * as t from "./things.js";

/** A corner marks the cells around it. */
function marks(board, on, points, pairs = []) {
  if (points.length + pairs.length === 0) return false;
  const isAround = (cell) => {
    const corner = cell + Math.floor(cell / board.cols);
    return [0, 1, board.cols + 1, board.cols + 2].some((offset) => points.includes(corner + offset));
  };
  return {
    cells: on === "cells" ? t.ascending(points) : t.pointsOn(board, "cells").filter(isAround),
    edges: t.ascending(pairs.map((pair) => t.edgeBetween(board, on, ...pair))),
  };
}
const marksOf = (board, on, places) =>
  marks(
    board,
    on,
    places.flatMap(({ points }) => points),
  );

/** For a rule whose marks are not modelled. */
export const verdictOnly = (rule) => (board) => !!rule(board);

export const allOf =
  (...rules) =>
  (board) =>
    rules.map((rule) => rule(board)).some(Boolean);
export const certain = (rule) => rule;
export const onceDecided = (_subject, rule) => rule;
export const onlyIf = (condition, rule) => (board) => condition({ extras: board }) && rule(board);
export const whenFlag =
  (flag, rule, isSet = true) =>
  (board) =>
    board.flags.includes(flag) === isSet && rule(board);
export const whenAny = (cells, rule) => (board) => cells(board).points.length > 0 && rule(board);

export const noneOf =
  (cells, others = cells) =>
  (board) => {
    const { on, points } = f.both(cells, others)(board);
    return marks(board, on, points);
  };
export const coveredBy = (cells, cover) => noneOf(f.except(cells, cover));
export const someOf = (cells) => (board) => cells(board).points.length === 0 && { cells: [], edges: [] };
export const noneAdjacent = (cells) => noneOf(f.endsOf(f.linksWithin(cells)));
export const noPairAcrossWall = (cells) => noneOf(f.endsOf(f.both(f.linksWithin(cells), f.walled)));

export const no2x2 = (cells) => (board) => {
  const set = cells(board);
  const squares = set.points.map((point) => [0, 1, 2, 3].map((i) => t.shifted(board, set.on, point, i & 1, i >> 1)));
  return marks(board, set.on, squares.filter((square) => square.every((point) => t.has(set, point))).flat());
};

export const every = (subject, measure, bound) => (board) => {
  const places = t.placesIn(board, subject);
  return marksOf(board, places.on, t.judge(board, places, measure, bound).broken);
};
export const everyClue = (measure, relation = (clue) => clue, among = f.numbered) =>
  every(among, measure, relation(value(numbers)));

export const distinct =
  (subject, ...measures) =>
  (board) => {
    const places = t.placesIn(board, subject);
    return marksOf(
      board,
      places.on,
      t
        .alikeSets(board, places, ...measures)
        .filter(({ length }) => length > 1)
        .flat(),
    );
  };
const coordinate =
  (axis) =>
  ({ on }, board) =>
  ({ points }) =>
    t.xyOf(board, on, points[0])[axis];
export const distinctInLines = (cells, measure) =>
  allOf(...[0, 1].map((axis) => distinct(cells, measure, coordinate(axis))));

const noCouple = (same) => (pairsFact, likeness) => (board) => {
  const pairs = pairsFact(board);
  return marksOf(board, pairs.among.on, t.couplesThat(board, pairs, likeness, same).flat());
};
export const allMatch = noCouple(false);
export const allDiffer = noCouple(true);
export const hasPartner = (pairsFact, likeness) => (board) => {
  const pairs = pairsFact(board);
  const paired = (likeness ? t.couplesThat(board, pairs, likeness, true) : pairs.couples).flat();
  return marksOf(
    board,
    pairs.among.on,
    pairs.among.places.filter((place) => !paired.includes(place)),
  );
};

function linesAt(board, links, points) {
  const pairs = links.pairs.filter((pair) => pair.some((point) => points.includes(point)));
  return points.length > 0 && (marks(board, links.on, links.on === "cells" ? points : [], pairs) || true);
}
export const noExits = (links, exits, among) => (board) => {
  const found = f.withExits(links, exits);
  return linesAt(board, links(board), f.both(found, among ?? found)(board).points);
};
export const noBranch = (links, among) => noExits(links, Exits.three, among);
export const noCrossing = (links, among) => noExits(links, Exits.four, among);
export const noDeadEnd = (links, among) => noExits(links, Exits.one, among);
export const someLine = (links) => someOf(f.endsOf(links));
export const noLinks = (links) => (board) => marks(board, links(board).on, [], links(board).pairs);

const cutOff = ({ places }) => places.toSorted((a, b) => b.points.length - a.points.length).slice(1);
export const linesConnected = (links) => (board) =>
  linesAt(
    board,
    links(board),
    cutOff(f.pathsOf(links)(board)).flatMap(({ points }) => points),
  );
export const oneLoop = linesConnected;
export const connected = (subject) => (board) => {
  const found = subject(board);
  return marksOf(board, found.on, cutOff(found.points ? t.grouped(board, found) : found));
};

export const noCycle = (regions) => (board) => {
  const { on, inner } = regions(board);
  const isEnd = (pairs, point) => pairs.filter((pair) => pair.includes(point)).length === 1;
  const peeled = (pairs) => {
    const rest = pairs.filter((pair) => !pair.some((point) => isEnd(pairs, point)));
    return rest.length < pairs.length ? peeled(rest) : pairs;
  };
  return marks(board, on, peeled(inner.pairs).flat());
};

export const oneValuePerRegion = (regions, source, among = f.filled(source)) =>
  every(regions, spread(source, among), 0);
export const oneRegionPerValue =
  (regionsFact, source, among = f.filled(source)) =>
  (board) => {
    const [regions, cells] = [regionsFact(board), t.placesIn(board, among)];
    t.common(regions, cells);
    const homes = t
      .alikeSets(board, cells, value(source))
      .map((set) => set.map(({ points }) => t.placeAt(regions, points[0])));
    // As released, a value outside every region counts only where it comes first.
    if (homes.some(([first, ...rest]) => !first && rest.some(Boolean))) throw new t.Unspecified();
    return homes.some((found) => new Set(found.filter(Boolean)).size > 1);
  };

export const entriesKeep = (plane) => (board) => {
  const [given, { list }] = [plane, entries].map((source) => t.valuesIn(board, source));
  const changed = t.maskOf(
    board,
    "cells",
    (cell) => given.list[cell] > given.blank && ![-1, given.list[cell]].includes(list[cell]),
  );
  return marks(board, "cells", changed.points);
};

export const noDanglingWall = (cells) => (board) => {
  const [walls, set] = [f.drawnAlong(borders)(board), (cells ?? f.allCells)(board)];
  t.common(set, t.CELLS);
  const isAtRim = (corner) => {
    const around = set.points.filter((cell) => marks(board, "corners", [corner]).cells.includes(cell));
    return around.length > 0 && around.length < 4;
  };
  const ends = f.withExits(() => walls, Exits.one)(board).points;
  return linesAt(
    board,
    walls,
    ends.filter((corner) => !isAtRim(corner)),
  );
};

export const noWallInside = (subject, joinsFact) => (board) => {
  const [regions, joins] = [t.regionsIn(t.placesIn(board, subject)), joinsFact(board)];
  const on = t.common(regions, joins);
  const { pairs } = t.linksWhere(
    board,
    on,
    (a, b) => t.placeAt(regions, a)?.points.includes(b) && !t.joins(joins, a, b),
  );
  return marks(
    board,
    on,
    pairs.flatMap(([a]) => t.placeAt(regions, a).points),
    pairs,
  );
};

export function bankRules(regionsFact) {
  const ofBank = (isWrong) => (board) => {
    const regions = regionsFact(board);
    const placed = regions.places.map(shape(regions, board));
    const times = (list, canon) => list.filter((other) => other === canon).length;
    // The test's banks hold canonical ids only.
    return [...placed, ...board.bank].some((canon) => isWrong(times(board.bank, canon), times(placed, canon)));
  };
  return {
    noSurplus: ofBank((inBank, placed) => inBank > 0 && placed > inBank),
    noStranger: ofBank((inBank) => inBank === 0),
    noneLeft: ofBank((inBank, placed) => placed < inBank),
  };
}
