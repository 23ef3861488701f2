// What the naive model of the vocabulary works on, for a finished board. Each thing lies `on` cells or corners.
// A mask has `points`, links have `pairs`, values have a `list`, and regions and other places have `places`.
import { naiveLabel } from "../naive.js";

/** The arguments make no sense together, so the library must refuse them. */
export class Misfit extends Error {}
/** On this board the result is not specified. */
export class Unspecified extends Error {}

export function need(condition) {
  if (!condition) throw new Misfit();
}

/** Where some things lie, which must be the same for all. */
export function common(first, ...others) {
  need(others.every(({ on }) => on === first.on));
  return first.on;
}

export const CELLS = { on: "cells" };
export const WAYS = [1, 2, 3, 4];

export const ascending = (numbers) => [...new Set(numbers)].sort((a, b) => a - b);
export const sizeOf = ({ cols, rows }, on) => (on === "cells" ? [cols, rows] : [cols + 1, rows + 1]);

export function pointsOn(board, on) {
  const [cols, rows] = sizeOf(board, on);
  return [...Array(cols * rows).keys()];
}

export function xyOf(board, on, point) {
  const [cols] = sizeOf(board, on);
  return [point % cols, Math.floor(point / cols)];
}

/** The point at an offset, or -1. */
export function shifted(board, on, point, dx, dy) {
  const [cols, rows] = sizeOf(board, on);
  const [x, y] = xyOf(board, on, point);
  return x + dx < 0 || y + dy < 0 || x + dx >= cols || y + dy >= rows ? -1 : point + dy * cols + dx;
}

/** The next point in a direction; -1 off the board, and for what is no direction. */
export const step = (board, on, point, way) =>
  WAYS.includes(way) ? shifted(board, on, point, [0, 0, -1, 1][way - 1], [-1, 1, 0, 0][way - 1]) : -1;

/** The points from there to the frame. */
export function ray(board, on, point, way) {
  const next = step(board, on, point, way);
  return next < 0 ? [] : [next, ...ray(board, on, next, way)];
}

export const maskOf = (board, on, test) => ({ on, points: pointsOn(board, on).filter(test) });
export const has = ({ points }, point) => points.includes(point);

export function linksWhere(board, on, test) {
  const pairs = pointsOn(board, on).flatMap((a) => [4, 2].map((way) => [a, step(board, on, a, way)]));
  return { on, pairs: pairs.filter(([a, b]) => b >= 0 && test(a, b)) };
}

export const joins = ({ pairs }, a, b) => pairs.some(([c, d]) => (a === c && b === d) || (a === d && b === c));
export const exitsOf = (board, links, point) =>
  WAYS.filter((way) => joins(links, point, step(board, links.on, point, way)));

/** The edge between two cells, or from one corner to the next. */
export function edgeBetween(board, on, a, b) {
  const { cols, rows } = board;
  const [[x, y], [nextX, nextY]] = [a, b].map((point) => xyOf(board, on, point));
  const [above, leftOf] = [(x, y) => y * cols + x, (x, y) => (rows + 1) * cols + y * (cols + 1) + x];
  if (on === "cells") return y === nextY ? leftOf(nextX, y) : above(x, nextY);
  return y === nextY ? above(x, y) : leftOf(x, y);
}

export function valuesIn(board, source, on = "cells") {
  if (typeof source === "function") return source(board);
  need(source.on === on);
  return { on, list: [...board.planes[source.name].values], blank: source.min < 0 ? -1 : 0 };
}

export function grouped(board, members, links, diagonal = false) {
  const on = common(members, links ?? members);
  const isJoined = (a, b) => !links || joins(links, a, b);
  const { labels, count } = naiveLabel(...sizeOf(board, on), (point) => has(members, point), { diagonal, isJoined });
  const places = Array.from({ length: count }, (_, i) => maskOf(board, on, (point) => labels[point] === i + 1));
  const inner = linksWhere(board, on, (a, b) => labels[a] && labels[b] && isJoined(a, b));
  return { on, places, inner, areRegions: true };
}

export function placesIn(board, subject) {
  const found = subject(board);
  need(found.places ?? found.points);
  return found.places ? found : { on: found.on, places: found.points.map((point) => ({ points: [point] })) };
}

export function regionsIn(places) {
  need(places.areRegions);
  return places;
}

export const placeAt = ({ places }, point) => places.find((place) => has(place, point));
export const partsOf = (outer, { places }) => places.filter(({ points }) => points.some((point) => has(outer, point)));

/** A measure's amount is undefined where a place has none, and NaN where it breaks every bound. */
export function judge(board, places, measure, bound) {
  const amountOf = measure(places, board);
  const limits = typeof bound === "object" ? bound : { min: bound, max: bound };
  const limitOf = (limit, otherwise) => (typeof limit === "function" ? limit(places, board) : () => limit ?? otherwise);
  const measures = [amountOf, limitOf(limits.min, -Infinity), limitOf(limits.max, Infinity), limitOf(limits.not, NaN)];
  const [kept, broken] = [[], []];
  for (const place of places.places) {
    const [amount, min, max, not] = measures.map((of) => of(place));
    if (![amount, min, max, not].includes(undefined))
      (amount >= min && amount <= max && amount !== not ? kept : broken).push(place);
  }
  return { kept, broken };
}

/** The places that have all these measures, in sets that agree in them. */
export function alikeSets(board, places, ...measures) {
  const amounts = measures.map((measure) => measure(places, board));
  const sets = new Map();
  for (const place of places.places) {
    const key = amounts.map((of) => of(place));
    if (!key.includes(undefined)) sets.set(key.join("|"), [...(sets.get(key.join("|")) ?? []), place]);
  }
  return [...sets.values()];
}

/** The couples of regions that are alike or, with `same` false, that differ. */
export function couplesThat(board, { among, couples }, likeness, same) {
  const amountOf = likeness(among, board);
  return couples.filter((couple) => {
    const [a, b] = couple.map((place) => amountOf(place));
    return a !== undefined && b !== undefined && Object.is(a, b) === same;
  });
}
