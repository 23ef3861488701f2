import { answerOf, check, choicesAt, conflicts, createBoard, parse, toFile, toUrl } from "pencilcheck";
import { expect, test } from "vitest";
import { codesOf, refusal } from "../support/fixtures.js";

const codesFor = (puzzle, answer) => codesOf(check(puzzle, { answer, all: true }).failures);

test("a file has three lines for a row, and a URL four numbers for a cell", () => {
  const board = parse("pzprv3/ququ/1/2/1 5/2 3 6 7/4 20/");
  expect(toUrl(board)).toBe("https://puzz.link/p?ququ/2/1/1234567-14");
  expect([...board.planes.rightNumbers.values]).toEqual([3, 7]);
});

test.each([
  ["pzprv3/ququ/1/2/. ./. ./. ./", "bad-row"],
  ["pzprv3/ququ/1/2/. ./. . . ./", "cut-off"],
  ["pzprv3/ququ/1/1/./. ././#/# #/", "cut-off"],
  ["pzprv3/ququ/1/1/./# ././", "bad-token"],
  ["ququ/2/1/1234", "cut-off"],
  ["ququ/1025/1024", "too-large"],
])("refuses %s", (text, code) => expect(refusal(() => parse(text)).code).toBe(code));

test("an answer has four marks for a cell, or one for all", () => {
  const board = parse("ququ/3/1/2q", { answer: [".+## # #"] });
  expect([check(board).complete, answerOf(board)]).toEqual([true, { quarters: [[".+##", "#", "#"]] }]);
  expect(toFile(board)).toMatch(/\n\. # # \n\+ # # # # # \n# # # \n$/);
  expect(refusal(() => check("ququ/1/1/2i", { answer: [[".##"]] })).message).toMatch(/four of/);
});

test.each([
  ["in the middle of a cell", ["#..# .", ". ."], true],
  ["at a corner, across it", ["...# .", ". #..."], true],
  ["with a cell between them", ["#... .", ". ...#"], false],
  ["of three, but bent otherwise", ["###. .", ". ."], false],
  ["of two, joined by a leg and by the long side", ["..#. .#..", "##.. ."], false],
  ["of three in a cell and three across an edge", ["#.#. .#..", "##.# ."], false],
  ["of two, mirrored", ["..## .", ". ##.."], true],
])("blocks %s", (_, answer, isSame) => {
  expect(codesFor("ququ/2/2", answer).includes("bsSameShape")).toBe(isSame);
});

test("a block that may yet grow has no shape", () => {
  expect(conflicts("ququ/1/1/g1.g", { answer: ["#..#"] }).map(({ code }) => code)).toEqual(["bsSameShape"]);
  expect(conflicts("ququ/1/1/g.h", { answer: ["#..#"] })).toEqual([]);
});

test("a clue bars only its own triangle", () => {
  const board = createBoard("ququ", { cols: 1, rows: 1, planes: { upNumbers: [1] } });
  expect(["upShading", "leftShading"].map((plane) => choicesAt(board, plane, 0))).toEqual([[], [1, 2]]);
});
