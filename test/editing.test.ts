import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { Direction, Mark, check, conflicts, createBoard, getCell, getEdge, parse, setCell, setEdge } from "pencilcheck";
import { EXAMPLE, codesOf, refusal } from "./support/fixtures.js";

test("a board is built from plain arrays", () => {
  const planes = { numbers: [[1, -1, -1, -1]], arrows: [Direction.right, 0, 0, 0] };
  expect(createBoard("kuroclone", { cols: 4, rows: 1, rooms: [[7, 7, 7, 8]], planes, answer: [".#.#"] })).toEqual(
    parse("pzprv3/kuroclone/1/4/2/0 0 0 1/4,1 . . ./. # . #/"),
  );
});

test.each([
  ["kuroclone", { planes: { shading: [0, 3] } }, /row 1, column 2: shading go from 0 to 2/],
  ["kuroclone", { planes: { shading: [0] } }, /1 values/],
  ["kuroclone", { planes: { pearls: [0, 0] } }, /no plane "pearls"/],
  ["kuroclone", { flags: ["f"] }, /unknown flag/],
  ["kuroclone", { rows: 0 }, /row count/],
  ["nurikabe", { rooms: ["ab"] }, /no rooms/],
  ["statuepark", { bank: ["2:101"] }, /bank/],
  ["sudoku", {}, /square/],
  ["chess", {}, /unknown genre/],
])("createBoard refuses %s %j", (genre, spec, cause) => {
  expect(refusal(() => createBoard(genre, { cols: 2, rows: 1, ...spec })).message).toMatch(cause);
});

test("check and conflicts see each change at once, also on a clone", () => {
  const board = structuredClone(parse(EXAMPLE));
  setEdge(board, "walls", 0, 0, "down", 1);
  expect(getEdge(board, "walls", 1, 0, "up")).toBe(1);
  expect([check(board).failcode, codesOf(conflicts(board))]).toEqual(["cbShade", ["cbShade"]]);
  setEdge(board, "walls", 1, 0, "up", 0);
  setCell(board, "shading", 0, 5, Mark.open);
  expect([getCell(board, "shading", 0, 5), check(board).failcode, conflicts(board)]).toEqual([
    Mark.open,
    "anNoShade",
    [],
  ]);
});

test("an edit out of range is refused and changes nothing", () => {
  const board = parse(EXAMPLE);
  const edits = [
    () => setCell(board, "shading", 5, 0, 1),
    () => setCell(board, "shading", 0, -1, 1),
    () => setCell(board, "shading", 0, 0, 3),
    () => setCell(board, "numbers", 0, 0, 1.5),
    () => setCell(board, "walls", 0, 0, 1),
    () => setEdge(board, "walls", 0, 0, "up", 1),
    () => setEdge(board, "walls", 1, 1, "north", 1),
  ];
  for (const edit of edits) expect(edit).toThrow(RangeError);
  expect(board).toEqual(parse(EXAMPLE));
});

test("a board that was changed by hand is checked before it is judged", () => {
  const broken = (text, change) => {
    const board = parse(text);
    change(board);
    return refusal(() => check(board)).message;
  };
  expect(broken(EXAMPLE, ({ planes }) => (planes.shading.values[29] = 200))).toMatch(/row 5, column 6/);
  expect(broken(EXAMPLE, ({ planes }) => (planes.numbers.values[7] = -(2 ** 31)))).toMatch(/row 2, column 2/);
  expect(broken(EXAMPLE, (board) => board.cols++)).toMatch(/length/);
  expect(broken(EXAMPLE, ({ planes }) => (planes.arrows.values = [...planes.arrows.values]))).toMatch(/Uint8Array/);
  expect(broken("mashu/2/2", ({ planes }) => (planes.lines.values[0] = 1))).toMatch(/frame/);
  expect(broken("statuepark/2/2", (board) => delete board.bank)).toMatch(/bank/);
});

test("a board's arrays may come from another realm", () => {
  const board = parse(EXAMPLE);
  board.planes.shading.values = runInNewContext("Uint8Array.from(values)", { values: board.planes.shading.values });
  expect(check(board).complete).toBe(true);
});
