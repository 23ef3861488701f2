import { answerOf, check, conflicts, parse, toFile, toUrl } from "pencilcheck";
import { expect, test } from "vitest";
import { boardsOf, codesOf, refusal } from "../support/fixtures.js";

const codes = (puzzle, answer) => codesOf(check(puzzle, { answer, all: true }).failures);

test.each(["R.L", ">.<", "→+←", "4 0 3"])("%s is a pair of arrows", (row) => {
  expect(codes("yajirushi/3/1/i", [row])).toEqual([]);
  expect(answerOf(parse("yajirushi/3/1/i", { answer: [row] })).arrows[0]).toMatch(/^R.L$/);
});

test("an answer may repeat a given arrow or a goal, but not change it", () => {
  expect(codes("yajirushi/3/1/e", ["R.L"])).toEqual([]);
  expect(codes("yajirushi/3/1/e", ["U.L"])).toEqual(["xClueChanged"]);
  expect(codes("yajirushi/4/1/i.", ["R.L#"])).toEqual([]);
  expect(codes("yajirushi/4/1/i.", ["R.LU"])).toEqual(["xClueChanged"]);
  for (const goal of ".5●") expect(codes("roma/2/1/0a5", [`R${goal}`])).toEqual([]);
  expect(codes("roma/2/1/0a5", ["55"])).toEqual(["stopHalfway"]);
});

test("where clues count arrows, a digit only repeats its clue", () => {
  expect(codes("arrowflow/2/1/g1", ["R1"])).toEqual([]);
  expect(codes("arrowflow/2/1/g1", ["RU"])).toEqual(["xClueChanged"]);
  expect(refusal(() => check("arrowflow/2/1/g1", { answer: ["41"] })).code).toBe("bad-answer");
  expect(codes("yajirushi2/4/1/i1", ["R.L1"])).toEqual([]);
  expect(codes("yajirushi2/4/1/i1", ["R.LU"])).toEqual(["arAlone"]);
});

test("a number of Toichika 2 may share its cell with the room's clue", () => {
  const puzzle = "pzprv3/toichika2/2/3/2/0 0 1/0 1 1/1 . ./. . ./";
  expect(parse(puzzle, { answer: ["1.1", "..."] }).planes.entries.values[0]).toBe(1);
  expect(codes(puzzle, ["1.1", "..."])).toEqual(["arAdjPair"]);
});

test("a letter of NEWS stays off a cross, and the flag keeps the other cells together", () => {
  expect(codes("news/3/1/05.5", ["WxE"])).toEqual([]);
  expect(codes("news/3/1/05.5", ["WE."])).toEqual(["xClueChanged"]);
  expect(codes("news/4/1/08", [".WE."])).toEqual([]);
  expect(codes("news/n/4/1/08", [".WE."])).toEqual(["bkDivide"]);
});

test("Roma has an older name, and keeps the directions noted in a cell", () => {
  expect(toUrl(parse("https://puzz.link/p?rome/2/1/0a5"))).toBe("https://puzz.link/p?roma/2/1/0a5");
  const board = parse("pzprv3/roma/1/2/1/0 0/. 5/+36 ./");
  expect([...board.planes.notedWays.values]).toEqual([9, 0]);
  expect(toFile(board)).toContain("+36 . ");
});

test.each([
  "pzprv3/roma/1/2/1/0 0/. ./4 5/",
  "pzprv3/toichika/1/2/1/0 0/. ./0 ./",
  "pzprv3/yajirushi/1/2/5 ./. ./",
  "yajirushi/3/1/a",
  "toichika/3/1/05",
  "roma/2/1/0a6",
])("%s is refused", (text) => {
  expect(() => parse(text)).toThrow(expect.objectContaining({ name: "PuzzleFormatError" }));
});

test.each([
  ["yajirushi/3/1/i", ["R.."], []],
  ["yajirushi/3/1/i", ["R+U"], ["arAlone"]],
  ["yajirushi/3/1/i", ["L.."], ["arAlone"]],
  ["roma/4/1/0c5", ["RL.."], ["stopHalfway"]],
  ["roma/4/1/0c5", ["R..."], []],
  ["arrowflow/4/1/g1h", ["R.L."], ["arCountGt"]],
  ["pzprv3/toichika2/1/3/3/0 1 2/. . ./", ["1.."], []],
  ["pzprv3/tontonbeya/1/4/2/0 0 0 1/. . . ./", ["○.○."], []],
  ["pzprv3/tontonbeya/1/5/2/0 0 0 0 1/. . . . ./", ["○△○.."], ["nmDivide", "nmAdjacentLt2"]],
])("in %s, %j has the conflicts %j", (puzzle, answer, expected) => {
  expect(codesOf(conflicts(puzzle, { answer }))).toEqual(expected);
});

test.each(["toichika", "toichika2", "news", "yajirushi", "yajirushi2", "alter"])(
  "%s: once every cell is marked, conflicts agrees with check",
  (id) => {
    for (const { puzzle, codes: expected } of Object.values(boardsOf(id).byCode)) {
      if (expected.some((code) => code.startsWith("x"))) continue;
      const board = parse(puzzle);
      const { numbers, entries } = board.planes;
      const isOpen = (value, cell) => value === -1 && (id === "toichika2" || numbers.values[cell] === -1);
      entries.values.set(entries.values.map((value, cell) => (isOpen(value, cell) ? -3 : value)));
      expect(codesOf(conflicts(board)), puzzle).toEqual(expected);
    }
  },
);

test("Arrow Flow: a 0 on a board is no arrow, so two of them side by side are just gaps", () => {
  const board = parse("arrowflow/3/1/.h");
  board.planes.entries.values.set([-1, 0, 0]);
  expect(check(board).failcode).toBe("stopHalfway");
});
