// The vocabulary's selections, pairs and stretches, naively.
import { borders } from "../../../src/board/planes.js";
import { allCells, blankAcross, either, regionsOf, ruledOutAcross } from "./facts.js";
import * as t from "./things.js";

export const where = (subject, measure, bound) => (board) => {
  const places = t.placesIn(board, subject);
  return { ...places, places: t.judge(board, places, measure, bound).kept };
};

export const finished = (subject) => (board) => t.regionsIn(t.placesIn(board, subject));

export const reaching = (subject, measure, amount) => (board) => {
  const regions = t.placesIn(board, subject);
  const targetOf = typeof amount === "number" ? () => amount : amount(regions, board);
  const { kept } = t.judge(board, regions, measure, amount);
  return {
    ...regions,
    places: regions.places.filter((place) => kept.includes(place) || targetOf(place) === undefined),
  };
};

export const cellsOf = (subject) => (board) => {
  const { on, places } = finished(subject)(board);
  return { on, points: t.ascending(places.flatMap(({ points }) => points)) };
};

export const firstOfEach = (subject, measure) => (board) => {
  const places = t.placesIn(board, subject);
  return { ...places, places: t.alikeSets(board, places, measure).map(([first]) => first) };
};

export const openJoins = (_sure, possible) => possible;
export const unparted = () => either(blankAcross(borders), ruledOutAcross(borders));
export const areas = ({ cells = allCells } = {}) => regionsOf(cells, unparted());

const contacts = (subject, offsets, self) => (board) => {
  const among = finished(subject)(board);
  const couples = t.pointsOn(board, among.on).flatMap((point) =>
    offsets.flatMap((offset) => {
      const next = t.shifted(board, among.on, point, ...offset);
      const [a, b] = [point, next].map((end) => t.placeAt(among, end));
      return a && b && (a !== b || (self && !t.joins(among.inner, point, next))) ? [[a, b]] : [];
    }),
  );
  return { among, couples };
};
// prettier-ignore
export const touching = (subject, { self = false } = {}) => contacts(subject, [[1, 0], [0, 1]], self);
// prettier-ignore
export const touchingAtCorners = (subject) => contacts(subject, [[1, 1], [-1, 1]], false);

export const twoParts = (outerFact, innerFact) => (board) => {
  const [outer, among] = [outerFact(board), innerFact(board)];
  t.common(outer, among);
  return { among, couples: outer.places.map((place) => t.partsOf(place, among)).filter(({ length }) => length === 2) };
};

export const sharing = (subject, measure) => (board) => {
  const among = finished(subject)(board);
  const couples = t.alikeSets(board, among, measure).flatMap(([first, ...rest]) => rest.map((next) => [first, next]));
  return { among, couples };
};

export const whereAlike =
  (pairsFact, ...likenesses) =>
  (board) =>
    likenesses.reduce(
      (pairs, likeness) => ({ ...pairs, couples: t.couplesThat(board, pairs, likeness, true) }),
      pairsFact(board),
    );

export const stretches = (linksFact, stopsFact) => (board) => {
  const [links, stops] = [linksFact(board), stopsFact(board)];
  const on = t.common(links, stops);
  const back = (way) => [2, 1, 4, 3][way - 1];
  const places = [];
  for (const from of stops.points) {
    for (const fromSide of t.exitsOf(board, links, from)) {
      if (places.some(({ to, toSide }) => to === from && toSide === fromSide)) continue;
      const [points, ways] = [[from], []];
      for (let onward = [fromSide]; onward.length > 0;) {
        if (onward.length > 1) throw new t.Unspecified();
        const next = t.step(board, on, points.at(-1), onward[0]);
        points.push(next);
        ways.push(onward[0]);
        onward = t.has(stops, next) ? [] : t.exitsOf(board, links, next).filter((way) => way !== back(ways.at(-1)));
      }
      const turns = ways.filter((way, i) => i > 0 && way !== ways[i - 1]).length;
      const to = t.has(stops, points.at(-1)) ? points.at(-1) : -1;
      places.push({ points, from, fromSide, to, toSide: back(ways.at(-1)), turns });
    }
  }
  return { on, places, areStretches: true };
};
