import { expect, test } from "vitest";
import { check, conflicts, parse, toFile, withAids } from "pencilcheck";
import { codesOf, refusal } from "../support/fixtures.js";

const allCodes = (puzzle, answer) => codesOf(check(puzzle, { answer, all: true }).failures);

test("a line of Tonttiraja parts regions only if it runs from frame to frame", () => {
  expect(allCodes("tontti/3/1/1g1", { directions: [["", "UD", ""]] })).toEqual([]);
  expect(allCodes("tontti/3/1/1g1", { directions: [["", "U", ""]] })).toEqual(["bkNumGe2", "lnDeadEnd"]);
});

test("a turn in a corner of the board cuts off a region that has no whole cell", () => {
  expect(allCodes("tontti/2/1/1g", { directions: [["", "DR"]] })).toEqual(["bkNoNum"]);
});

test("a region of Tonttiraja holds its clue's cell, so no number is 0", () => {
  expect(["0", "1", "."].map((clue) => check(`tontti/1/1/${clue}`).failcode)).toEqual(["xNumberRange", null, null]);
});

test("two straight cells may yet become a T and a straight one", () => {
  const answer = { horizontal: ["111"], vertical: ["..", ".."] };
  expect(codesOf(conflicts("tontti/2/1/h", { answer }))).not.toContain("lnAdjacent");
  expect(allCodes("tontti/2/1/h", answer)).toContain("lnAdjacent");
});

test.each([
  ["another black cell", "pzprv3/tjunction/1/2/1 1/0 1 0/0 0/0 0/0 0/"],
  ["the frame", "pzprv3/tjunction/1/1/1/1 0/0/0/0/"],
])("a line from a black cell to %s is no T", (_, puzzle) => {
  expect(check(puzzle).failcode).toBe("xLineWithoutJunction");
});

test("Ts are not connected through a black cell", () => {
  expect(allCodes("pzprv3/tjunction/1/3/. 2 ./0 1 1 0/1 0 1/1 0 1/0 0 0/")).toEqual(["lcDivided"]);
});

const ubahn = (row, lines = "1/1/1 1") => `pzprv3/ubahn/2/2/${". . . . . ./".repeat(4)}${row}/. . . . . ./${lines}/`;

test("the numbers of U-Bahn count turns, straight cells, Ts and crossings, from the grid outwards", () => {
  const rows = ["0 0 0 2 . .", "0 0 0 1 . .", "0 0 1 2 . .", "0 1 0 2 . .", "1 0 0 2 . ."];
  const codes = [null, "exCurveNe", "exStraightNe", "exJunctionNe", "exCrossNe"];
  expect(rows.map((row) => check(ubahn(row)).failcode)).toEqual(codes);
  expect([...withAids(parse(ubahn("0 . 0 2 . ."))).planes.shapes.values.slice(8, 12)]).toEqual([1, 2, 0, 4]);
});

test("its network keeps off the black cells", () => {
  expect(check(ubahn(". . . . # .")).failcode).toBe("xLineOnClue");
});

test("its ticks and notes are kept, and a black cell has none", () => {
  expect(toFile(parse(ubahn(". . . c2 [0,-2,,4] .[1]")))).toContain("\n. . . c2 [0,-2,,4] [1,,,] \n");
  expect(refusal(() => parse(ubahn(". . . . #[1,,,] ."))).code).toBe("bad-token");
});

test("on a board of one row, a number of straight cells fails as in pzprjs", () => {
  expect(check(`pzprv3/ubahn/1/3/${". . . . . . ./".repeat(4)}. . 1 . . . ./1 1/`).failcode).toBe("exStraightNe");
});
