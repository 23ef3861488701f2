import { describe, expect, test } from "vitest";
import { check, conflicts, parse, toFile } from "pencilcheck";
import { codesOf, refusal } from "./support/fixtures.js";

const NURIKABE = "nurikabe/3/2/2j2";
const SUDOKU = "sudoku/4/4/1u";
const SOLVED_SUDOKU = ["1234", "3412", "2143", "4321"];
const MASHU = "mashu/3/2/30";
const SLITHER = "slither/2/1/3g";
const SHIKAKU = "shikaku/2/2/22h";

describe("each form", () => {
  test.each([
    [NURIKABE, [".#.", ".#."]],
    [NURIKABE, [". # +", " .\t# . "]],
    [NURIKABE, ".#.\r\n\r\n.#.\r\n"],
    [NURIKABE, ["0,1,0", "0, 1, 0"]],
    [NURIKABE, ["2 # .", ". # 2"]],
    ["nurikabe/3/1/1g1", [[1, "#", 1]]],
    [
      NURIKABE,
      [
        [0, 1, 0],
        [false, true, null],
      ],
    ],
    [NURIKABE, [Uint8Array.of(0, 1, 0), Uint8Array.of(0, 1, 0)]],
    [NURIKABE, Float64Array.of(0, 1, 0, 0, 1, 0)],
    [NURIKABE, [...".#..#."]],
    [NURIKABE, { shading: ["010", "010"] }],
    ["akari/3/1/1h", [".#."]],
    ["shakashaka/2/2/j", ["54", "23"]],
    ["shakashaka/2/2/j", ["◤◥", "◣◢"]],
    ["shakashaka/2/2/j", Uint8Array.of(5, 4, 2, 3)],
    [SUDOKU, SOLVED_SUDOKU],
    [SUDOKU, SOLVED_SUDOKU.with(0, ". 2 3 4")],
    [SUDOKU, Int32Array.from(SOLVED_SUDOKU.join(""))],
    ["fillomino/3/1/1h", ["122"]],
    ["fillomino/3/1/..g", ["122"]],
    ["fillomino/3/1/1h", { regions: ["abb"] }],
    [SHIKAKU, ["ab", "ab"]],
    [
      SHIKAKU,
      [
        [0, 17],
        [0, 17],
      ],
    ],
    [SHIKAKU, { vertical: [[1], [1]], horizontal: [[0, 0]] }],
    ["heteromino/2/2/7c", [".a", "aa"]],
    ["pentominous/5/1/k", { letters: ["IIIII"] }],
    [MASHU, ["DR LR LD", "UR LR UL"]],
    [MASHU, ["se ew sw", "ne ew nw"]],
    [MASHU, ["┌─┐", "└─┘"]],
    [MASHU, ["RRD", "ULL"]],
    [
      MASHU,
      [
        [10, 12, 6],
        [9, 12, 5],
      ],
    ],
    [MASHU, { horizontal: ["11", "11"], vertical: ["101"] }],
    [SLITHER, ["┌─┐", "└─┘"]],
    [
      SLITHER,
      {
        horizontal: [
          [1, 1],
          [1, 1],
        ],
        vertical: [[1, 0, 1]],
      },
    ],
    ["yajilin/3/2/b21c", ["┌┐.", "└┘#"]],
    ["yajilin/3/2/b21c", { shading: ["...", "..#"], horizontal: ["10", "10"], vertical: ["110"] }],
    ["kaero/3/1/8ABa", { horizontal: ["01"], vertical: [] }],
  ])("%s %j", (puzzle, answer) => expect(check(puzzle, { answer }).failcode).toBe(null));
});

test.each([
  [NURIKABE, [".#."], /1 rows, expected 2/, 2, 1],
  [NURIKABE, [".#.", ".#"], /2 symbols, expected 3/, 2, 3],
  [NURIKABE, [".#.", ".X."], /"X"/, 2, 2],
  [NURIKABE, ["3#.", ".#."], /"3"/, 1, 1],
  [NURIKABE, [".#.", ".1."], /"1"/, 2, 2],
  [NURIKABE, Uint8Array.of(0, 1, 0, 0, 2, 0), /symbol 2/, 2, 2],
  [NURIKABE, Uint8Array.of(0, 1, 0, 0), /4 values/, 2, 2],
  [
    NURIKABE,
    [
      [0, 1, 0],
      [0, undefined, 0],
    ],
    /undefined/,
    2,
    2,
  ],
  [SUDOKU, SOLVED_SUDOKU.with(2, "2 1 -4 3"), /"-4"/, 3, 3],
  [SUDOKU, [1.5, ...Array(15).fill(1)], /1\.5/, 1, 1],
  [SHIKAKU, ["ab", "a."], /region's id/, 2, 2],
  [MASHU, ["DR LR LD", "UR R UL"], /right is not met/, 2, 1],
  [MASHU, ["U..", "..."], /leaves the board/, 1, 1],
  [MASHU, { horizontal: ["11", "11"], vertical: ["10"] }, /vertical grid/, 1, 3],
  [MASHU, { horizontal: ["11", "11"] }, /both/],
  [MASHU, { shading: ["...", "..."] }, /unknown part "shading"/],
  [NURIKABE, null, /not null/],
  [NURIKABE, {}, /no parts/],
])("refuses %s %j", (puzzle, answer, cause, row, column) => {
  const error = refusal(() => check(puzzle, { answer }));
  expect([error.code, error.message, error.row, error.column]).toEqual([
    "bad-answer",
    expect.stringMatching(cause),
    row,
    column,
  ]);
});

test("an answer never changes a clue", () => {
  expect(codesOf(check(SUDOKU, { answer: SOLVED_SUDOKU.with(0, "2234"), all: true }).failures)).toEqual([
    "xClueChanged",
  ]);
  expect(check("fillomino/2/1/.g", { answer: ["12"] }).complete).toBe(false);
  expect(check("fillomino/1/1/.", { answer: ["2"] }).failcode).toBe("xClueChanged");
  expect(check("akari/1/1/.", { answer: ["#"] }).failcode).toBe("xLightOnBlock");
  expect(check("pzprv3/fillomino/1/2/2 ./. ./X/", { answer: { regions: ["aa"] } }).complete).toBe(false);
});

test("it replaces the board's own answer, and leaves the board and later checks alone", () => {
  const file = "pzprv3\nnurikabe\n2\n3\n2 # . \n. # 2 \n";
  const board = parse(file);
  for (const puzzle of [board, file, file, file]) {
    expect(check(puzzle, { answer: ["...", "..."] }).failcode).toBe("bkNumGe2");
    expect(check(puzzle, { answer: [".#.", ".#."] }).complete).toBe(true);
  }
  expect(toFile(board)).toBe(file);
  expect(refusal(() => check(file, { answer: [".#.", ".#."], maxCells: 5 })).code).toBe("too-large");
});

test("under conflicts, a dot leaves a region open", () => {
  expect(conflicts(SHIKAKU, { answer: ["a.", "a."] })).toEqual([]);
  expect(codesOf(conflicts(SHIKAKU, { answer: ["aa", ".."] }))).toEqual(["bkNumGe2"]);
});

test("a 1 on a clue of 1 is a mark only among ones and zeros", () => {
  expect(conflicts("nurikabe/3/1/1g1", { answer: ["1.1"] })).toEqual([]);
  expect(check("hitori/3/3/123345167", { answer: ["123", "345", "167"] }).failcode).toBe("brNoShade");
  expect(check("hitori/3/3/123345167", { answer: ["100", "000", "000"] }).complete).toBe(true);
});
