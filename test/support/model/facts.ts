// The vocabulary's facts, naively. Each is a function of a board.
import { Exits } from "pencilcheck/vocabulary";
import * as planes from "../../../src/board/planes.js";
import * as t from "./things.js";

const cellsThat = (source, test) => (board) => {
  const { list, blank } = t.valuesIn(board, source);
  return t.maskOf(board, "cells", (cell) => test(list[cell], blank, board));
};

export const allCells = (board) => t.maskOf(board, "cells", () => true);
export const filled = (source) => cellsThat(source, (value, blank) => value !== blank);
export const cellsWith = (source, least, most = least) => cellsThat(source, (value) => value >= least && value <= most);
export const marked = cellsWith;
export const clues = filled(planes.numbers);
export const numbered = cellsWith(planes.numbers, 0, Infinity);
export const shaded = marked(planes.shading, 1);
export const not = (cells) => (board) => {
  const set = cells(board);
  return t.maskOf(board, set.on, (point) => !t.has(set, point));
};
export const unshaded = not(shaded);

const combined = (test) => (first, second) => (board) => {
  const [a, b] = [first(board), second(board)];
  const on = t.common(a, b);
  t.need(!a.points === !b.points);
  if (a.points) return t.maskOf(board, on, (point) => test(t.has(a, point), t.has(b, point)));
  return t.linksWhere(board, on, (...pair) => test(t.joins(a, ...pair), t.joins(b, ...pair)));
};
export const both = combined((a, b) => a && b);
export const either = combined((a, b) => a || b);
export const except = combined((a, b) => a && !b);

export const ifAny = (test, cells) => (board) => ({
  ...cells(board),
  ...(!test(board).points.length && { points: [] }),
});

export const withNeighbours =
  (cells, min, max = min, through = undefined) =>
  (board) => {
    const [set, links] = [cells(board), through?.(board)];
    const on = t.common(set, links ?? set);
    return t.maskOf(board, on, (point) => {
      const ways = links ? t.exitsOf(board, links, point) : t.WAYS;
      const { length } = ways.filter((way) => t.has(set, t.step(board, on, point, way)));
      return length >= min && length <= max;
    });
  };

export const pointingAlong = (linksFact, directions) => (board) => {
  const [links, ways] = [linksFact(board), t.valuesIn(board, directions)];
  return t.maskOf(board, t.common(links, ways), (cell) => t.exitsOf(board, links, cell).includes(ways.list[cell]));
};

export const lastOf = (cells, otherwise) => (board) => {
  const { on, points } = cells(board);
  return { on, points: [points.at(-1) ?? t.pointsOn(board, on).at(otherwise === "first" ? 0 : -1)] };
};

const edgesWith =
  (on, ...marks) =>
  (plane) =>
  (board) => {
    const { list } = t.valuesIn(board, plane, "edges");
    return t.linksWhere(board, on, (a, b) => marks.includes(list[t.edgeBetween(board, on, a, b)]));
  };
export const drawnAcross = edgesWith("cells", 1, 3);
export const drawnAlong = edgesWith("corners", 1, 3);
export const blankAcross = edgesWith("cells", 0);
export const ruledOutAcross = edgesWith("cells", 2);
export const unwalled = blankAcross(planes.walls);
export const walled = drawnAcross(planes.walls);
export const steps = drawnAcross(planes.lines);
export const fenceSteps = drawnAlong(planes.fences);

export const equalNeighbours = (source) => (board) => {
  const { list } = t.valuesIn(board, source);
  return t.linksWhere(board, "cells", (a, b) => list[a] === list[b]);
};

export const linksWithin = (cells) => (board) => {
  const set = cells(board);
  return t.linksWhere(board, set.on, (a, b) => t.has(set, a) && t.has(set, b));
};

export const withExits = (linksFact, exits) => (board) => {
  const links = linksFact(board);
  return t.maskOf(board, links.on, (point) => {
    const ways = t.exitsOf(board, links, point);
    const two = ["1,2", "3,4"].includes(ways.join()) ? "straight" : "turn";
    return exits & Exits[["none", "one", two, "three", "four"][ways.length]];
  });
};
export const endsOf = (links) => withExits(links, Exits.any);
export const visited = endsOf(steps);

export const regionsOf = (cells, links) => (board) => t.grouped(board, cells(board), links?.(board));
export const chainsOf = (cells) => (board) => t.grouped(board, cells(board), undefined, true);
const runsOf = (way) => (cells) => (board) => {
  const set = cells(board);
  return t.grouped(
    board,
    set,
    t.linksWhere(board, set.on, (a, b) => t.step(board, set.on, a, way) === b),
  );
};
export const rowsOf = runsOf(4);
export const columnsOf = runsOf(2);
export const pathsOf = (links) => regionsOf(endsOf(links), links);
export const rooms = regionsOf(allCells, unwalled);
export const linksOf = (regions) => (board) => regions(board).inner;

export const meeting = (regionsFact, cells) => (board) => {
  const [regions, set] = [regionsFact(board), cells(board)];
  return { on: t.common(regions, set), points: t.ascending(t.partsOf(set, regions).flatMap(({ points }) => points)) };
};

export const insideOne = (regionsFact, linksFact) => (board) => {
  const [regions, links] = [regionsFact(board), linksFact(board)];
  const pairs = links.pairs.filter(([a, b]) => t.placeAt(regions, a)?.points.includes(b));
  return { on: t.common(regions, links), pairs };
};

/** Right only for the points that no line visits. */
export const insideLoop = (linksFact) => (board) => {
  const links = linksFact(board);
  const isClosed = t.pointsOn(board, links.on).every((point) => [0, 2].includes(t.exitsOf(board, links, point).length));
  const crossings = (point) => t.ray(board, links.on, point, 1).filter((at) => t.exitsOf(board, links, at).includes(4));
  return t.maskOf(board, links.on, (point) => isClosed && crossings(point).length % 2);
};

export const routeBetween = (regionsFact, starts, goals) => (board) => {
  const [regions, start, goal] = [regionsFact, starts, goals].map((fact) => fact(board));
  const on = t.common(regions, start, goal);
  const region = t.placeAt(regions, start.points[0]);
  if (!region || !t.has(region, goal.points[0])) return { on, points: [] };
  if (regions.inner.pairs.filter(([a]) => t.has(region, a)).length >= region.points.length) throw new t.Unspecified();
  const ways = [[start.points[0]]];
  for (const way of ways) {
    if (way[0] === goal.points[0]) return { on, points: t.ascending(way) };
    for (const next of region.points)
      if (t.joins(regions.inner, way[0], next) && !way.includes(next)) ways.push([next, ...way]);
  }
};

export const cluesOrEntries = (plane) => (board) => {
  const [{ list, blank }, written] = [plane, planes.entries].map((source) => t.valuesIn(board, source));
  return { ...written, list: list.map((value, cell) => (value === blank ? written.list[cell] : value)) };
};

export const moved = (pieces, linksFact) => (board) => {
  const [given, links] = [t.valuesIn(board, pieces), linksFact(board)];
  t.common(given, links);
  const list = [...given.list];
  for (const { points } of pathsOf(linksFact)(board).places) {
    const [a, b, third] = points.filter((cell) => t.exitsOf(board, links, cell).length === 1);
    if (b !== undefined && third === undefined && (list[a] === given.blank) !== (list[b] === given.blank))
      [list[a], list[b]] = [list[b], list[a]];
  }
  return { ...given, list };
};

export const drawnWalls = drawnAlong(planes.borders);
