import { describe, expect, test } from "vitest";
import { check, conflicts, parse, toFile, toText, toUrl } from "pencilcheck";
import { codesOf } from "../support/fixtures.js";

const allCodes = (puzzle, answer) => codesOf(check(puzzle, { answer, all: true }).failures);
const refusal = (code) => expect.objectContaining({ code });

describe("pieces on either side of the size that a plan matches", () => {
  const solid = (cols, rows) => `${cols}:${"1".repeat(cols * rows)}`;
  const sizes = [
    [8, 1],
    [9, 1],
    [10, 1],
    [8, 3],
    [5, 5],
    [9, 3],
    [7, 4],
  ];

  test.each(sizes)("%i by %i", (cols, rows) => {
    const puzzle = (...bank) => ({ ...parse(`kissing/${cols}/${2 * rows + 1}`), bank });
    const [block, blank] = [Array(rows).fill("#".repeat(cols)), Array(rows).fill(".".repeat(cols))];
    const [once, twice] = [blank, block].map((second) => [...block, blank[0], ...second]);
    const piece = solid(rows, cols);
    expect(allCodes(puzzle(piece), once)).toEqual([]);
    expect(allCodes(puzzle(piece, piece), twice)).toEqual([]);
    expect(allCodes(puzzle(piece), twice)).toEqual(["bankGt"]);
    expect(allCodes(puzzle(piece, "1:1"), once)).toEqual(["bankLt"]);
    expect(allCodes(puzzle(solid(rows, cols - 1)), once)).toEqual(["bankInvalid", "bankLt"]);
  });
});

test.each(["pentopia", "pentatouch"])("%s: a piece may touch itself at a corner", (genre) => {
  const puzzle = { ...parse(`${genre}/3/3`), bank: ["3:111101110"] };
  expect(allCodes(puzzle, ["###", "#.#", "##."])).toEqual([]);
  expect(conflicts(puzzle, { answer: ["...", ".+#", ".#+"] })).toEqual([]);
  expect(codesOf(conflicts({ ...puzzle, bank: ["1:1", "1:1"] }, { answer: ["...", ".+#", ".#+"] }))).toEqual([
    "shDiag",
  ]);
});

test.each([
  ["pentopia", "8"],
  ["distopia", "1"],
])("%s: with the flag t, a piece may cover a clue, which looks past its own cell", (genre, clue) => {
  expect(allCodes(`${genre}/3/1/${clue}h/1/21o`, ["##."])).toEqual(["csOnArrow"]);
  expect(allCodes(`${genre}/t/3/1/${clue}h/1/21o`, ["##."])).toEqual([]);
});

test("distopia: a number adds up the distances to all the nearest pieces", () => {
  const puzzle = (clue) => `distopia/5/1/h${clue}h/2/11g/11g`;
  expect([2, 4, "."].map((clue) => allCodes(puzzle(clue), ["#...#"]))).toEqual([["arDistance"], [], []]);
  expect([0, 2].map((clue) => allCodes(puzzle(clue), ["....."]))).toEqual([[], ["arNoShade"]]);
});

test.each(["kissing/3/3/0000", "regional-poly/3/3/0000", "pentatouch/3/3/4"])(
  "%s: a URL has its crosses only if there are any",
  (start) => {
    for (const url of [`${start}//t`, `${start}g0//t`]) expect(toUrl(parse(url))).toBe(`https://puzz.link/p?${url}`);
    expect(parse(`${start}g0//t`).planes.crosses.values.indexOf(1)).toBe(0);
    expect(() => parse(`${start}g//t`)).toThrow(refusal("bad-token"));
  },
);

test("pentatouch: a URL spells 36 corners without a dot as a full stop", () => {
  const url = "https://puzz.link/p?pentatouch/8/8/.1b//p";
  expect(parse(url).planes.cornerDots.values.indexOf(1)).toBe(6 * 9 + 3);
  expect(toUrl(parse(url))).toBe(url);
});

test.each(["pzprv3/pentatouch/1/2/z/. 1 ./. . ./. .//", "pzprv3/batten/1/2/. 1 ./. . ./. . ./. . ./"])(
  "a symbol on the frame is refused: %s",
  (file) => expect(() => parse(file)).toThrow(/cannot lie on the frame/),
);

test("regional-poly: crosses do not part a room", () => {
  expect(allCodes("pzprv3/regional-poly/1/3/2/11g/11g/0 0/# x #/0 0/")).toEqual(["xRoomShared"]);
  expect(allCodes("pzprv3/regional-poly/1/3/2/11g/11g/1 0/# x #/0 0/")).toEqual([]);
});

test("retroships: an outline binds only the ship that covers it, and a question mark is one", () => {
  expect(allCodes("retroships/3/1/634/1/21o", [".##"])).toEqual([]);
  expect(allCodes("retroships/3/1/634/1/21o", ["##."])).toEqual(["csPieceExtra", "csMismatch"]);
  expect(allCodes("retroships/3/1/6.4/1/21o", ["..#"])).toEqual([]);
});

test("isowatari: a file lists its circles and its dots twice, and either list may give one", () => {
  const board = parse("pzprv3/isowatari/1/4/1/1 . * ./. 2 . ./+ . . ./. # . +/");
  expect(toFile(board)).toBe("pzprv3\nisowatari\n1\n4\n1\n1 2 * . \n1 2 . . \n+ . . + \n+ # . + \n");
});

test.each([
  ["pentopia/3/1/5af//z", "┘ ┌ ┼"],
  ["retroships/3/1/356//z", "◄ □ ○"],
])("%s: a text board has one character for each clue", (url, row) => {
  expect(toText(parse(url)).split("\n")[1]).toBe(row);
});
