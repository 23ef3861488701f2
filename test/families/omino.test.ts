// Fillomino's kin, and the other divisions into pieces of some sizes or shapes.
import { check, conflicts, createBoard, parse, toFile, toUrl } from "pencilcheck";
import { describe, expect, test } from "vitest";
import { createRandom, range } from "../../bench/random.js";
import { codesOf, refusal } from "../support/fixtures.js";

const verdict = (puzzle, answer) => check(puzzle, { answer }).failcode;

test.each([
  ["symmarea/3/2/l", { regions: ["aaa", "aaa"] }, null],
  ["symmarea/2/2/j", ["33", "31"], "bkNotSymmRoom"],
  ["symmarea/t/2/2/j", ["44", "44"], "bkSizeGt3"],
  ["snakepit/2/2/i000", ["33", "3#"], null],
  ["snakepit/2/2/i000", { regions: ["aa", "a."] }, null],
  ["snakepit/2/2/i000", ["33", "35"], "xNumberOnBlock"],
  // The two ends meet at a corner.
  ["snakepit/3/3/0i0j000", { regions: [".aa", "a.a", "aaa"] }, "nmDiag"],
  ["wafusuma/3/1/3g", { regions: ["abb"] }, null],
  ["wafusuma/3/1/3g", { regions: ["aab"] }, "bdUnusedCircle"],
  ["wafusuma/3/1/4g", ["122"], "nmSumNe"],
  ["wafusuma/3/1/0g", ["122"], "xHiddenSum"],
  // pzprjs passes over the sum of a 1 and a question mark.
  ["wafusuma/3/1/9g1.g", { regions: ["abb"] }, "xHiddenSum"],
  ["tetrominous/4/2/0m", ["aaaa", "bbbb"], "bsSameShape"],
  ["tetrominous/2/2/2i", { letters: ["OO", "OO"] }, null],
  ["tetrominous/2/2/1i", ["aa", "aa"], "nmShapeNe"],
  ["numcity/3/1/i", ["112"], null],
  ["numcity/3/1/i", ["121"], "nmDivide"],
  ["numcity/3/1/i", ["122"], "nmOrder"],
  ["numcity/3/1/i", ["113"], "nmNoSequence"],
  ["meidjuluk/3/1/g21//2", ["abb"], null],
  ["meidjuluk/3/1/g11//2", ["abb"], "bkDupNum"],
  ["meidjuluk/3/1/2h/1/3", ["aaa"], "bkNumDivisor"],
  ["narrow/3/2/1j2", ["aab", "abb"], null],
  ["narrow/3/2/1j1", ["aab", "abb"], "nmSame2x2"],
  ["subomino/3/2/l", ["aab", "abb"], null],
])("%s with %j gives %s", (puzzle, answer, code) => expect(verdict(puzzle, answer)).toBe(code));

describe("Topo", () => {
  test("0 is a height in an answer, and no blank", () => {
    expect(verdict("topo/2/1/0", ["01"])).toBe(null);
    expect(verdict("topo/2/1/0", [[1, 0]])).toBe(null);
    expect(verdict("topo/3/1/hh2", ["0.2"])).toBe("bkMixedNum");
    expect(verdict("topo/2/1/gg2", [[0, 2]])).toBe("bkConsecutive");
  });

  test("regions need their heights", () => {
    expect(verdict("topo/3/1/1g", { regions: ["abb"] })).toBe("bkNoNum");
    expect(verdict("topo/3/1/1g", { regions: ["abb"], numbers: ["1.2"] })).toBe(null);
  });
});

test.each(["wafusuma", "topo"])("%s: an older file has no grid of given numbers", (id) => {
  const board = parse(`pzprv3/${id}/1/3/3 -2/1 2 ./0 1/`);
  expect(toFile(board)).toBe(`pzprv3.1\n${id}\n1\n3\n3 -2 \n. . . \n1 2 . \n0 1 \n`);
  expect(toUrl(board)).toBe(`https://puzz.link/p?${id}/3/1/3./`);
});

test.each([
  ["a Number City without its walls", "pzprv3/numcity/1/3/1 . ./"],
  ["a wall that the player drew in a Number City", "pzprv3/numcity/1/2/. ./1 1/1/"],
  ["a Snake Pit without its circles", "snakepit/3/2/3k"],
  ["a Wafusuma with half of its numbers", "wafusuma/3/1/3g1"],
  ["a fifth symbol", "narrow/2/2/5i"],
  ["a sixth tetromino", "tetrominous/2/2/5i"],
  ["a Meidjuluk without its sizes", "meidjuluk/3/1/g21"],
])("%s is refused", (_, text) => {
  expect(refusal(() => parse(text)).code).toMatch(/cut-off|bad-token/);
});

test("a number left under a hole of a Snake Pit is no clue", () => {
  const file = "pzprv3/snakepit/1/3/. . 5/0 0 7/";
  expect(verdict(file, ["22."])).toBe(null);
  expect(toUrl(parse(file))).toBe("https://puzz.link/p?snakepit/3/1/h00");
});

test("conflicts sees what a half-filled city can no longer mend", () => {
  const codesFor = (answer) => codesOf(conflicts("numcity/5/1/k", { answer }));
  expect(codesFor(["1.22."])).toEqual([]);
  expect(codesFor(["1222."])).toEqual(["nmOrder"]);
});

test.each([
  ["symmarea/2/2/...1", { horizontal: ["xx"], vertical: ["x", "x"] }, "bkNotSymmRoom"],
  ["fillomino/t/4/1/....", { horizontal: [], vertical: ["xxx"] }, "bkSizeGt3"],
  ["pentominous/10/1/........../", { horizontal: [], vertical: ["xxxxxxxxx"] }, "bkSizeGt"],
  ["tetrominous/8/1/......../", { horizontal: [], vertical: ["xxxxxxx"] }, "bkSizeGt"],
])("conflicts heeds the marks beside a question mark once all is marked: %s", (puzzle, answer, code) => {
  expect(codesOf(conflicts(puzzle, { answer }))).toContain(code);
});

describe("Subomino", () => {
  /** By the rule itself: some shift takes every cell of one region to a cell of a neighbour. */
  function hasNesting(ids, side) {
    const cellsOf = (id) => range(side * side).filter((cell) => ids[cell] === id);
    const idAt = (x, y) => (x >= 0 && x < side ? ids[y * side + x] : undefined);
    const fits = (small, large) =>
      range(4 * side * side).some((shift) => {
        const [dx, dy] = [(shift % (2 * side)) - side, Math.floor(shift / (2 * side)) - side];
        return cellsOf(small).every((cell) => idAt((cell % side) + dx, Math.floor(cell / side) + dy) === large);
      });
    const pairs = ids.flatMap((id, cell) =>
      [idAt((cell % side) + 1, Math.floor(cell / side)), ids[cell + side]]
        .filter((other) => other !== undefined && other !== id)
        .map((other) => `${id},${other}`),
    );
    return [...new Set(pairs)].map((pair) => pair.split(",").map(Number)).some(([a, b]) => fits(a, b) || fits(b, a));
  }

  /** Connected regions, which grow from some seeds at their own pace. */
  function grown(random, side, count) {
    const ids = Array(side * side).fill(-1);
    for (const id of range(count)) ids[random(ids.length)] = id;
    while (ids.includes(-1)) {
      const cell = random(ids.length);
      const others = [cell - side, cell + side, cell % side ? cell - 1 : -1, (cell + 1) % side ? cell + 1 : -1];
      const id = ids[others[random(4)]] ?? -1;
      if (ids[cell] < 0 && id >= 0 && random(id + 1) === 0) ids[cell] = id;
    }
    return ids;
  }

  test("finds the regions that fit into a neighbour, also a large one", () => {
    const random = createRandom(5);
    const seen = new Set();
    for (const round of range(120)) {
      const side = [4, 5, 6, 12][round % 4];
      const ids = grown(random, side, 2 + random(3));
      const code = check(createBoard("subomino", { cols: side, rows: side }), { answer: ids }).failcode;
      expect(code, ids.join("")).toBe(hasNesting(ids, side) ? "bkOverlap" : null);
      seen.add(code);
    }
    expect(seen.size).toBe(2);
  });

  test("refuses a board on which a large square nearly fits everywhere", () => {
    const [side, square] = [400, 46];
    const ids = range(side * side).map((cell) => {
      const [x, y] = [cell % side, Math.floor(cell / side)];
      if (x < square && y < square) return 1;
      return x % square === square - 2 && y % square === square - 2 ? 2 + cell : 0;
    });
    const board = createBoard("subomino", { cols: side, rows: side });
    for (const [cell, id] of ids.entries()) if (id > 1) board.planes.holes.values[cell] = 1;
    expect(refusal(() => check(board, { answer: ids })).code).toBe("too-large");
  });

  test("gets through a comb with thousands of squares between its teeth", () => {
    const side = 601;
    const ids = range(side * side).map((cell) => {
      const [x, y] = [cell % side, Math.floor(cell / side)];
      return y === 0 || x % 3 === 0 ? 0 : ((y + 1) >> 1) * side + x - (x % 3);
    });
    const { failures } = check(createBoard("subomino", { cols: side, rows: side }), { answer: ids });
    // The squares fit into each other, but not into the comb.
    expect(failures[0].cells).toHaveLength(400 * 600);
  });
});
