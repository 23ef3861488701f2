// Tracks and legs against a naive walk, and on unfinished boards against every way of finishing them.
import { createBoard, createChecker, spotOfEdge } from "pencilcheck/core";
import * as p from "pencilcheck/vocabulary";
import { expect, test } from "vitest";
import { createRandom, range } from "../../bench/random.js";
import { placesOf } from "../../bench/marks.js";
import { drawLoops } from "../../bench/random-boards.js";

const marks = p.cellPlane("marks", "symbols", "clue", 3);
const [stops, crossings, counted] = [1, 2, 3].map((value) => p.cellsWith(marks, value));
const tracks = p.tracks(p.steps, { stops, crossings });
const legs = p.legs(tracks);
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** Each track as its points in order. A loop starts and ends at a turn. */
function walked({ cols, planes }, size) {
  const links = [...planes.lines.values.keys()]
    .filter((edge) => planes.lines.values[edge] === 1)
    .map((edge) => {
      const { row, col, side } = spotOfEdge(size, edge);
      return [row * cols + col, row * cols + col - (side === "up" ? cols : 1)];
    });
  const degree = Object.fromEntries(
    links.flat().map((point) => [point, links.filter((link) => link.includes(point)).length]),
  );
  const isEnd = (point) =>
    planes.marks.values[point] === 1 ||
    !(degree[point] === 2 || (degree[point] === 4 && planes.marks.values[point] === 2));
  const found = [];
  while (links.length > 0) {
    const start = links.flat().find(isEnd) ?? Math.min(...links.flat());
    const points = [start];
    do {
      const [here, before] = [points.at(-1), points.at(-2)];
      const isCrossing = degree[here] === 4 && before !== undefined;
      const link = links.find((one) => one.includes(here) && (!isCrossing || one.includes(2 * here - before)));
      points.push(sum(links.splice(links.indexOf(link), 1)[0]) - here);
    } while (!isEnd(points.at(-1)) && points.at(-1) !== start);
    found.push({ points, isLoop: !isEnd(start) });
  }
  return found.map((track) => ({ ...track, legs: legsOf(track.points) }));
}

function legsOf(points) {
  const found = [[points[0]]];
  points.slice(1).forEach((point, i) => {
    found.at(-1).push(point);
    if (i + 2 < points.length && points[i + 2] - point !== point - points[i]) found.push([point]);
  });
  return found;
}

const pairsOf = ({ legs: all, isLoop }) =>
  all.slice(0, isLoop ? undefined : -1).map((leg, i) => [leg, all[(i + 1) % all.length]]);
const countIn = (board, points) => points.filter((point) => board.planes.marks.values[point] === 3).length;
const stepCount = p.sum(p.onWay(p.allCells), -1);

/** Places, a measure that does not depend on the way of walking, and its values for one track. */
const MEASURES = {
  turns: [tracks, p.turnCount, (track) => [pairsOf(track).length]],
  loops: [tracks, p.isLoop, ({ isLoop }) => [+isLoop]],
  passes: [tracks, p.onWay(counted), ({ points, isLoop }, board) => [countIn(board, points.slice(+isLoop))]],
  ends: [
    tracks,
    p.sum(p.atStart(p.row), p.atEnd(p.row)),
    ({ points, isLoop }, { cols }) => (isLoop ? [] : [Math.floor(points[0] / cols) + Math.floor(points.at(-1) / cols)]),
  ],
  lengths: [legs, stepCount, (track) => track.legs.map(({ length }) => length - 1)],
  onLegs: [legs, p.onWay(counted), (track, board) => track.legs.map((leg) => countIn(board, leg))],
  legEnds: [
    legs,
    p.sum(p.atStart(p.column), p.atEnd(p.column)),
    (track, { cols }) => track.legs.map((leg) => (leg[0] % cols) + (leg.at(-1) % cols)),
  ],
  neighbours: [
    legs,
    (places, scene) => {
      const { least, most } = stepCount(places, scene);
      const withNext = (counts) => counts.plus(counts.at(places.next));
      return { least: withNext(least), most: withNext(most), applies: places.next.above(-1) };
    },
    (track) => pairsOf(track).map(([a, b]) => a.length + b.length - 2),
  ],
  level: [
    legs,
    (places) => p.exact(places.heading.above(p.Direction.down).and(1)),
    (track, { cols }) => track.legs.map(([from, to]) => +(Math.abs(to - from) !== cols)),
  ],
};

function genreOf(rules) {
  const messages = Object.fromEntries(Object.keys(rules).map((code) => [code, ["Wrong."]]));
  const text = { names: { en: "" }, description: { en: "" }, messages };
  const genre = p.defineGenre({ id: "own", text, layout: [{ file: p.table(marks, ". a b c") }, p.lines], rules });
  return { genre, ...createChecker([genre]) };
}

function boardOf(genre, random, most) {
  const board = createBoard(genre, { cols: 2 + random(most), rows: 1 + random(most) });
  const { lines, marks: marked } = board.planes;
  drawLoops(random, board, lines);
  for (const edge of placesOf(board, lines)) if (random(14) === 0) lines.values[edge] ^= 1;
  marked.values.set(marked.values.map(() => [0, 1, 2, 2, 2, 2, 2, 3, 3][random(9)]));
  return board;
}

test.each(Object.entries(MEASURES))("%s", (_, [places, measure, naive]) => {
  const random = createRandom(8);
  const rules = Object.fromEntries(
    range(7).map((value) => [`is${value}`, p.every(places, measure, p.otherThan(value))]),
  );
  const { genre, check } = genreOf(rules);
  for (let round = 0; round < 150; round++) {
    const board = boardOf(genre, random, round % 30 ? 5 : 12);
    const values = walked(board, board).flatMap((track) => naive(track, board));
    const expected = range(7)
      .map((value) => [`is${value}`, values.filter((one) => one === value).length])
      .filter(([, count]) => count);
    expect(
      check(board, { all: true, explain: true }).failures.map(({ code, offences }) => [code, offences.length]),
    ).toEqual(expected);
    expect(check(board, { all: true }).failures.map(({ code }) => code)).toEqual(expected.map(([code]) => code));
  }
});

test.each(Object.entries(MEASURES))(
  "%s: what fails on an unfinished board fails however it is finished without forks",
  (_, [places, measure]) => {
    const random = createRandom(9);
    const bounds = range(6).flatMap((value) => [p.atLeast(value), p.atMost(value)]);
    const forks = p.allOf(
      p.noExitsUnlessCrossing(p.steps, p.Exits.three, p.allCells, crossings),
      p.noCrossing(p.steps, p.not(crossings)),
    );
    const { genre, check, conflicts } = genreOf({
      forks,
      ...Object.fromEntries(bounds.map((bound, i) => [`bound${i}`, p.every(places, measure, bound)])),
    });
    let found = 0;
    for (let round = 0; round < 400; round++) {
      const board = boardOf(genre, random, 4);
      const codes = check(board, { all: true }).failures.map(({ code }) => code);
      if (codes.includes("forks")) continue;
      const { lines } = board.planes;
      for (const edge of placesOf(board, lines)) lines.values[edge] = random(6) ? lines.values[edge] || 2 : 0;
      const certain = conflicts(board).map(({ code }) => code);
      expect(codes).toEqual(expect.arrayContaining(certain));
      found += certain.length;
    }
    expect(found).toBeGreaterThan(20);
  },
);

test("a failure marks a leg's cells and the edges that it crosses", () => {
  const { check } = genreOf({ long: p.every(legs, stepCount, p.atMost(1)) });
  expect(check("own/3/2", { answer: ["╶─┐", "..╵"] }).failures).toEqual([
    { code: "long", cells: [0, 1, 2], edges: [10, 11] },
  ]);
});
