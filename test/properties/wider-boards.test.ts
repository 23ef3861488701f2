// The words for corners, the outside, the frame, segments and offset rows: they agree with a naive model on finished
// boards, allow for every finish on unfinished ones, and refuse places of the wrong kind.
import { createBoard, createChecker } from "pencilcheck/core";
import * as p from "pencilcheck/vocabulary";
import { describe, expect, test } from "vitest";
import { createRandom, range } from "../../bench/random.js";
import { placesIn } from "../../src/measures/places.js";
import { decided, erased } from "../../bench/marks.js";
import * as model from "../support/model/wider.js";
import { randomBoard } from "../../bench/random-boards.js";
import { FACTS, MEASURES, RULES, corners, genreWith, outside } from "../support/wider-probe.js";

const PLACINGS = [{}, { sides: 2 }, { sides: 2, depth: "half" }, { depth: 2 }];

const random = createRandom(51);
const BOARDS = PLACINGS.map((placing) => {
  const genre = genreWith(() => {}, placing);
  // The last few may have more cells than a word of the kernels.
  return range(300).map((i) => decided(randomBoard(createBoard, genre, random, i < 290 ? 1 + (i % 5) : 12)));
});

/** Visits each board with functions that give what `read` finds on it, and on it with some marks erased. */
function forEachBoard(name, read, visit) {
  PLACINGS.forEach((placing, i) => {
    if (placing.depth && name.startsWith("clueBefore")) return;
    let found;
    const { check, conflicts } = createChecker([
      genreWith(
        p.certain((scene) => void (found = read(scene))),
        placing,
      ),
    ]);
    for (const board of BOARDS[i]) visit(board, (check(board), found), (conflicts(erased(board, random, 30)), found));
  });
}

const truthsOf = (set) =>
  set.right
    ? [set.right, set.down].flatMap(truthsOf)
    : range(set.grid.cols * set.grid.rows).map((point) => set.has(point));

test.each(Object.entries(FACTS))("%s", (name, [fact, expectedOf]) => {
  const read = (scene) => [fact(scene), fact(scene).possible].map(truthsOf);
  forEachBoard(name, read, (board, [found], [sure, possible]) => {
    expect(found).toEqual(expectedOf(board));
    expect(found.some((isIn, i) => (isIn ? !possible[i] : sure[i]))).toBe(false);
  });
});

test.each(Object.entries(MEASURES))("%s", (name, [subject, measure, expectedOf]) => {
  function read(scene) {
    const places = placesIn(scene, subject);
    const { least, most, applies } = measure(places, scene);
    return range(places.length).map((row) => (applies?.read(row) === 0 ? [] : [least.read(row), most.read(row)]));
  }
  const seen = new Set();
  forEachBoard(name, read, (board, found, unfinished) => {
    const expected = expectedOf(board);
    // NaN stands where the model leaves the amount open.
    expect(found.map(([amount], i) => (Number.isNaN(expected[i]) ? NaN : amount))).toEqual(expected);
    for (const amount of expected) seen.add(amount);
    // Erasing changes which segments and paths there are.
    if (name === "endsApart" || name === "fitsDrawing") return;
    expect(expected.some((amount, i) => amount < unfinished[i][0] || amount > unfinished[i][1])).toBe(false);
  });
  expect(seen.size).toBeGreaterThan(2);
});

test.each(Object.entries(RULES))("%s", (_, [rule, isKept]) => {
  const seen = new Set();
  PLACINGS.forEach((placing, i) => {
    const { check, conflicts } = createChecker([genreWith(rule, placing)]);
    for (const board of BOARDS[i]) {
      const expected = isKept(board);
      // With `explain` a rule runs directly, and without it in the plan.
      expect([check(board).complete, check(board, { explain: true }).complete]).toEqual([expected, expected]);
      if (expected) expect(conflicts(erased(board, random, 30))).toEqual([]);
      seen.add(expected);
    }
  });
  expect(seen.size).toBe(2);
});

test("walk", () => {
  const startsOf = (scene) => p.steps(scene).right.toArray();
  const read = (scene) =>
    startsOf(scene).map((start) => [start, p.walk(p.steps(scene), start, p.Direction.right, p.shaded(scene)).points]);
  forEachBoard("walk", read, (board, walks) => {
    for (const [start, points] of walks)
      expect(points).toEqual(model.walk(board, model.cellsOf(board)[start], "right"));
  });
});

test("depthFirst tries the last direction first, and keeps out of what it has seen", () => {
  const { up, down, left, right } = p.Direction;
  const found = [];
  function search(scene) {
    const [links, seen] = [p.unwalled(scene), scene.grid.emptyMask()];
    seen.add(5);
    found.push(...[0, 1].map((start) => p.depthFirst(links, start, [up, left, right, down], seen)));
  }
  const genre = genreWith(search);
  createChecker([genre]).check(createBoard(genre, { cols: 3, rows: 2 }));
  expect(found).toEqual([[0, 3, 4, 1, 2], []]);
});

test("an allowance grows with the board, and then refuses it at the cell", () => {
  const spending = (steps) => () => {
    const genre = genreWith((scene) =>
      range(steps).forEach(
        (
          (spend) => () =>
            spend(1, 4)
        )(p.allowance(scene, 10, 2, "too far")),
      ),
    );
    createChecker([genre]).check(createBoard(genre, { cols: 3, rows: 2 }));
  };
  expect(spending(22)).not.toThrow();
  expect(spending(23)).toThrow(
    expect.objectContaining({ code: "too-large", message: expect.stringMatching(/too far/) }),
  );
});

test.each([
  ["#.##.", []],
  ["#.#..", ["noSurplus", "noneLeft"]],
  ["#.###", ["noStranger", "noneLeft"]],
  ["##...", ["noneLeft"]],
])("stockRules matches %s against a bank of the sizes 1 and 2", (row, broken) => {
  const blocks = p.regionsOf(p.shaded);
  const rules = p.stockRules(blocks, Number, (scene) => (region) => blocks(scene).size(region));
  const fails = (name) => {
    const genre = genreWith(rules[name]);
    const board = createBoard(genre, {
      cols: 5,
      rows: 1,
      planes: { shading: Array.from(row, (char) => +(char === "#")) },
    });
    return !createChecker([genre]).check({ ...board, bank: ["1", "2"] }).complete;
  };
  expect(["noSurplus", "noStranger", "noneLeft"].filter(fails)).toEqual(broken);
});

test("commonDivisor", () => {
  expect([p.commonDivisor(12, -18), p.commonDivisor(0, 5), p.commonDivisor(7, 9)]).toEqual([6, 5, 1]);
});

describe("places of the wrong kind are refused", () => {
  const [onCorners, onOutside] = [p.filled(corners), p.filled(outside)];
  const onSurround = p.inSurround(p.shaded);

  test.each(
    Object.entries({
      "corners with cells": p.noneOf(onCorners, p.shaded),
      "the surround with cells": p.noneOf(onSurround, p.shaded),
      "the outside with corners": p.noneOf(onOutside, onCorners),
      "a cell's value outside": p.every(onOutside, p.value(p.numbers), 1),
      "the line of a cell": p.every(p.allCells, p.ofLine(p.size), 1),
      "a skyline of corners": p.every(onOutside, p.skyline(corners), 1),
      "the corners of corners": p.noneOf(p.cornersOf(onCorners)),
      "segments at a cell": p.every(p.allCells, p.segmentsAt(p.segments), 1),
      "the ends of a room": p.every(p.rooms, p.endsApart(p.value(corners)), 1),
      "a clue below": p.every(p.rooms, p.clueBefore(p.Direction.down, p.numbers, outside), 1),
      "a board's value in cells": p.every(p.allCells, p.boardValue(p.numbers), 1),
      "diagonals on corners": p.noRing(p.diagonals(corners)),
      "lists in cells": p.runsAsListed(p.numbers, p.shaded),
      "a total of corners": p.every(p.rooms, p.total(corners, 9), 1),
    }),
  )("%s", (_, rule) => {
    expect(() => createChecker([genreWith(rule)]).check(BOARDS[0][4])).toThrow(TypeError);
  });
});
