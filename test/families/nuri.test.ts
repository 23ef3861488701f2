import { check, createBoard, parse, toFile, toUrl } from "pencilcheck";
import { expect, test } from "vitest";
import { refusal } from "../support/fixtures.js";

test.each([
  ["c//3", "c//3", "1 2 3"],
  ["c//2=", "c//2", "1 2"],
  ["//9", "c//i", "1 2 3 4 5 6 7 8 9"],
  ["c//0", "c//z", ""],
  ["-.c0/3/2/2/10", "-.c0/3/2/2/10", "2 2 10"],
])("a Snake Egg's URL that ends in %s", (data, written, sizes) => {
  const board = parse(`snakeegg/3/1/${data}`);
  expect([toUrl(board), board.bank.join(" ")]).toEqual([`https://puzz.link/p?snakeegg/3/1/${written}`, sizes]);
});

test.each([
  ["c", "cut-off"],
  ["c//", "cut-off"],
  ["c/2/1", "cut-off"],
  ["c/1/0", "bad-token"],
  ["c//1000", "too-large"],
])("refuses one that ends in %s", (data, code) => {
  expect(refusal(() => parse(`snakeegg/3/1/${data}`)).code).toBe(code);
});

test("a bank of sizes takes no shapes", () => {
  expect(refusal(() => createBoard("snakeegg", { cols: 2, rows: 2, bank: ["1:1"] })).code).toBe("bad-board");
});

test("candidates may follow an empty bank", () => {
  const file = toFile(parse("snakeegg/2/1/b//z", { moves: ["key,1"] }));
  expect(parse(file).candidates).toEqual({ 0: [1, -1, -1, -1] });
});

test("Light and Shadow needs its unshaded cells marked", () => {
  const verdictOn = (row) => check("lightshadow/4/1/4h5", { answer: [row] });
  expect(verdictOn(".+#.").complete).toBe(true);
  expect(verdictOn("..#.").complete).toBe(false);
});
