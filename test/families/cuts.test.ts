// Divisions with dots on corners, compasses, fractions and counts of bars.
import { describe, expect, test } from "vitest";
import { check, conflicts, createBoard, parse, toFile, toUrl } from "pencilcheck";
import { codesOf, refusal } from "../support/fixtures.js";

const allCodes = (puzzle, answer) => codesOf(check(puzzle, { answer, all: true }).failures);
const conflictsOf = (puzzle, answer) => codesOf(conflicts(puzzle, { answer }));
const dataOf = (puzzle) => toUrl(parse(puzzle)).split("?")[1];
const linesOf = (board, from, to) => toFile(board).split(/ ?\n/).slice(from, to).join("/");

test.each([
  ["bdblock/2/1/121/12", ["ab"], []],
  ["bdblock/2/1/6/12", ["ab"], ["bdBranchExBP"]],
  ["bdblock/2/1/6/1.", ["aa"], ["bkPlNum"]],
  ["heavydots/2/1/h33", ["ab"], []],
  ["heavydots/2/1/h30", ["ab"], ["bdCrossNearBP"]],
  ["heavydots/2/1/0g00", ["aa"], ["xNumberRange"]],
  ["kramma/c/2/2/f0", ["ab", "ab"], []],
  ["kramma/c/2/2/f0", ["ab", "bb"], ["xCutStops"]],
  ["kramman/2/2/0f0", ["ab", "bb"], []],
  ["kramman/2/2/1f0", ["ab", "bb"], ["bdCurveExBP"]],
  ["kramman/3/3/0000960", ["aaa", "aba", "aaa"], []],
  ["shwolf/3/3/0000960", ["aaa", "aba", "aaa"], ["bdNotChassis"]],
  ["compass/2/2/0202i", ["aa", "aa"], []],
  ["compass/2/2/0101i", ["aa", "aa"], ["ceDirection"]],
  ["sendai/2/2/004", ["ab", "cd"], []],
  ["sendai/2/2/002", ["aa", "ab"], ["bkNoChain"]],
  ["triplace/3/2/l22211", ["aaa", "bbb"], []],
  ["triplace/3/2/l0...0", ["aab", "abb"], []],
  ["triplace/3/2/l...3.", ["aaa", "bbb"], ["asLblockNe"]],
  ["fracdiv/2/1/241./", ["aa"], []],
  ["fracdiv/2/1/2g4./", ["aa"], []],
  ["fracdiv/2/1/.31./", ["aa"], []],
  ["fracdiv/2/1/00h", ["aa"], ["bkCircleNe"]],
])("%s with %j", (puzzle, answer, codes) => {
  expect(allCodes(puzzle, answer)).toEqual(codes);
});

describe("links", () => {
  test.each([
    ["kramma/2/2/1f0", "kramma/c/2/2/f0"],
    ["kramma/2/2/0f0", "kramman/2/2/0f0"],
    ["triplace/2/1/%1g...", "triplace/2/1/@1g.../"],
    ["triplace/2/1/.1g1.1", "triplace/2/1/$1g1.1"],
    ["compass/2/1/=000...g", "compass/2/1/=000...g"],
  ])("%s is written as %s", (link, written) => expect(dataOf(link)).toBe(written));

  test.each([
    "bdblock/2/1/121",
    "bdblock/2/1/121/1",
    "bdblock/2/1/12112",
    "heavydots/2/1/h3",
    "kramma/7/7/.",
    "fracdiv/2/1/241",
    "fracdiv/2/1/g1h",
    "fracdiv/2/1/a.h",
    "fracdiv/2/1/..h",
  ])("%s is refused", (link) => expect(refusal(() => parse(link)).code).toMatch(/^(cut-off|bad-token)$/));
});

describe("files", () => {
  test.each(["-1,-1", "-2,-1", "3,-1", "3,0", "d9", "#"])("a Fractional Division keeps %s", (token) => {
    expect(linesOf(parse(`pzprv3/fracdiv/1/1/${token}/`), 4, 5)).toBe(token);
  });

  test.each(["3", "3,", ",3", "3,x", "3,2,1", "3,10000", "d0", "d1,2"])("and refuses %s", (token) => {
    expect(refusal(() => parse(`pzprv3/fracdiv/1/1/${token}/`)).code).toBe("bad-token");
  });

  test.each(["kramma/1/1/1/. ./. 2/", "kramma/1/1/1/. ./. . ./", "kramma/1/1/1/. ./", "shwolf/1/1/1/1 ./. ./"])(
    "the corners of %s are refused",
    (file) => expect(refusal(() => parse(`pzprv3/${file}`)).code).toMatch(/^(cut-off|bad-row|bad-token)$/),
  );
});

test("a wall that joins an island to the frame bounds no region of a Fractional Division", () => {
  const walls = (first) => ({ horizontal: ["010", "010"], vertical: [first, "11", "00"] });
  expect(allCodes("fracdiv/3/3/0m0o", walls("00"))).toEqual([]);
  expect(allCodes("fracdiv/3/3/0m0o", walls("10"))).toEqual(["xWallInside"]);
});

test("fractions whose cross products agree only in 32 bits differ", () => {
  const board = createBoard("fracdiv", { cols: 1024, rows: 1024 });
  board.planes.numerators.values[0] = 4096;
  expect(check(board).failcode).toBe("bkCircleNe");
});

test("conflicts wait for what more walls or joins can mend", () => {
  const turn = { horizontal: ["10"], vertical: ["1", "0"] };
  expect(conflictsOf("kramman/2/2/1d9", turn)).toEqual([]);
  expect(conflictsOf("kramman/2/2/1d9", { ...turn, horizontal: ["1x"] })).toContain("bdCurveExBP");
  expect(conflictsOf("compass/3/1/...0g....", { horizontal: [], vertical: ["00"] })).toEqual([]);
  expect(conflictsOf("compass/3/1/...0g....", { horizontal: [], vertical: ["x0"] })).toEqual(["ceDirection"]);
});

test("a drag draws a cut as far as a dot or the frame", () => {
  const moves = ["mouse,left,2,0,2,2"];
  expect(linesOf(parse("kramma/c/2/3/00", { moves }), 11, 14)).toBe("1/1/1");
  expect(linesOf(parse("kramman/2/3/100", { moves }), 11, 14)).toBe("1/1/0");
});
