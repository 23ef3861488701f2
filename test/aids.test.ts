import { check, choicesAt, createBoard, parse, toUrl, withAids } from "pencilcheck";
import { toSvg } from "pencilcheck/svg";
import { expect, test } from "vitest";
import { answersOf } from "../bench/marks.js";
import { EACH_GENRE, solvedBoards } from "./support/boards.js";
import { codesOf } from "./support/fixtures.js";

const valuesOf = (puzzle, answer, plane) => [...withAids(parse(puzzle, { answer })).planes[plane].values];

test("a light lights its row and column as far as a block", () => {
  expect(valuesOf("akari/4/2/g.l", ["#...", "...."], "lit")).toEqual([1, 0, 0, 0, 1, 0, 0, 0]);
});

test("different numbers of a Fillomino have a wall between them", () => {
  expect(valuesOf("fillomino/4/1/j", ["4 4 5 ."], "outlines").slice(8)).toEqual([0, 0, 1, 0, 0]);
});

test("a piece stands where its line ends, on a copy", () => {
  const board = parse("heyabon/3/1/02h", { answer: ["╶─╴"] });
  const { numbers, starts } = withAids(board).planes;
  expect([numbers, starts, board.planes.numbers].map(({ values }) => [...values])).toEqual([
    [-1, -1, 2],
    [1, 0, 0],
    [2, -1, -1],
  ]);
});

test("each placed piece ticks off one of the bank", () => {
  const board = createBoard("statuepark", {
    cols: 4,
    rows: 2,
    bank: ["1:1", "2:11", "2:11"],
    answer: ["#.##", "#..#"],
  });
  expect([withAids(board).bankTicks, board.bankTicks]).toEqual([[1], undefined]);
});

test.each([
  ["sudoku/4/4/1u", "entries", 0, []],
  ["sudoku/4/4/1u", "entries", 1, [1, 2, 3, 4]],
  ["hebi/2/1/b", "entries", 0, [1, 2, 3, 4, 5, -3]],
  ["hitori/2/1/11", "shading", 0, [1, 2]],
  ["nurikabe/2/1/1g", "shading", 0, []],
  ["hashi/3/1/2g2", "lines", 7, [1, 3, 2]],
  ["hashi/3/1/2g2", "lines", 6, []],
])("in %s, %s at %i takes %j", (puzzle, plane, index, choices) => {
  expect(choicesAt(parse(puzzle), plane, index)).toEqual(choices);
});

test("choices are only of the answer, and on the board", () => {
  expect(() => choicesAt(parse("sudoku/4/4"), "numbers", 0)).toThrow(/no plane "numbers"/);
  expect(() => choicesAt(parse("sudoku/4/4"), "entries", 16)).toThrow(RangeError);
});

test.each(EACH_GENRE)("%s: its choices make up each solution, and put no number where none can be", (id) => {
  for (const solved of solvedBoards(id)) {
    const board = { ...parse(solved), segments: solved.segments };
    for (const { values, min } of answersOf(board)) values.fill(min < 0 ? -1 : 0);
    for (const { name, values } of answersOf(solved)) {
      values.forEach(
        (value, index) => choicesAt(board, name, index).includes(value) && (board.planes[name].values[index] = value),
      );
    }
    expect(check(board).failcode, toUrl(solved)).toBe(null);
    expect(toSvg(withAids(solved))).toContain("</svg>");

    for (const { name, values, min } of answersOf(board)) {
      if (min < 0) values.set(values.map((_, index) => Math.max(-1, ...choicesAt(solved, name, index))));
    }
    expect(codesOf(check(board, { all: true }).failures).filter((code) => /^x(Number|ClueChanged)/.test(code))).toEqual(
      [],
    );
  }
});
