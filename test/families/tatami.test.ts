import { expect, test } from "vitest";
import { check, choicesAt, conflicts, createBoard, parse, toFile, toUrl } from "pencilcheck";
import { codesOf, refusal } from "../support/fixtures.js";

const codes = (puzzle, answer?) => codesOf(check(puzzle, { answer, all: true }).failures);
const linkOf = (text) => toUrl(parse(text)).split("?")[1];

/** An Aho with a bare circle in the first cell of each region. */
function aho(rows) {
  const ids = rows.join("");
  const numbers = [...ids].map((id, cell) => (ids.indexOf(id) === cell ? "?" : "."));
  return createBoard("aho", { cols: rows[0].length, rows: rows.length, planes: { numbers }, answer: rows });
}

test.each([
  ["a thin L", ["ab", "aa"], []],
  ["a thick L", ["aabb", "aabb", "aaaa", "aaaa"], []],
  ["a rectangle of six", ["aaa", "aaa"], ["bkNotLshape3"]],
  ["an L of four", ["abb", "aaa"], ["bkNotRect3"]],
  ["a staircase", ["abb", "aac", "aaa"], ["bkNotLshape3"]],
  ["a notch in a side", ["abba", "aaaa"], ["bkNotLshape3"]],
  ["an L with a hole", ["aaabb", "acaaa", "aaaaa"], ["bkNotLshape3"]],
])("aho: %s", (_, rows, expected) => {
  expect(codes(aho(rows))).toEqual(expected);
});

test("loute: a circle may be spelt as in Sashigane, and a link has no digit above 5", () => {
  expect(linkOf("pzprv3/loute/1/3/o - 4/")).toBe("loute/3/1/5.4");
  expect(refusal(() => parse("loute/3/1/6h")).code).toBe("bad-token");
});

test("sashikazune: a number counts cells to the bend, and pencilled arrows are kept", () => {
  const file = (clues) => `pzprv3/sashikazune/2/4/${clues}/0 0 1/1 0 0/0 1 1 0/4 0 60 0/0 0 0 32/`;
  expect(codes(file("1 . 3 2/. 3 . ."))).toEqual([]);
  expect(codes(file("1 . 2 2/. 3 . ."))).toEqual(["nmDistNe"]);
  expect(codes(file("1 - 3 2/. 3 . ."))).toEqual(["bkNumGt2"]);
  expect(toFile(parse(file(". . . ./. . . .")))).toContain("4 0 60 0 \n0 0 0 32 \n");
});

test("usotatami: a link turns hexadecimal for a number above 9", () => {
  expect(linkOf("pzprv3/usotatami/1/4/9 . . -/")).toBe("usotatami/4/1/9b./");
  expect(linkOf("pzprv3/usotatami/1/4/10 . . 16/")).toBe("usotatami/4/1/-ah-10");
  expect([...parse("usotatami/4/1/-ah-10").planes.numbers.values]).toEqual([10, -1, -1, 16]);
});

test.each([
  ["two numbers that agree", "0,2 4,2 . . . .", []],
  ["a second number that does not", "0,2 0,3 . . . .", ["xNumbersDiffer"]],
  ["a question mark that stands for 2", ". 4,- . . . .", []],
  ["one without a wall in front", "4,- . . . . .", ["xHiddenNumber"]],
  ["one that sees a single mat", ". . . 4,- . .", ["xHiddenNumber"]],
  ["one without an arrow", ". . . 0,- . .", []],
])("yajitatami: %s", (_, clues, expected) => {
  expect(codes(`pzprv3/yajitatami/1/6/${clues}/0 0 0 0 0/`, ["aabbcc"])).toEqual(expected);
});

test("yajitatami: a given wall counts as drawn, and is in the link", () => {
  const file = "pzprv3/yajitatami/1/6/. 4,2 . . . ./0 1 0 0 0/0 0 0 1 0/";
  expect(codes(file)).toEqual([]);
  expect(linkOf(file)).toBe("yajitatami/6/1/a42d8");
});

test("familyphoto: a 0 asks for no circle, and is kept in a file", () => {
  const file = toFile(parse("familyphoto/2/1/g10"));
  expect(file).toContain("#1 0 \n");
  expect(codes(file, ["ab"])).toEqual([]);
  expect(codes("familyphoto/2/1/g00", ["ab"])).toEqual(["bkCircleNe"]);
});

test.each([
  ["reflections", ["aabb", "cabd"], []],
  ["a copy that is turned, not reflected", ["aabc", "dabb"], ["bkMirror"]],
  ["an image within a larger region", ["cabb", "cabd"], ["bkMirror"]],
  ["an image that would leave the board", ["aabb", "aaab"], ["bkMirror"]],
  ["one region around the mirror", ["aaaa", "aaaa"], ["bdUnused", "xRegionParted"]],
])("mirrorbk: %s", (_, rows, expected) => {
  expect(codes("pzprv3/mirrorbk/2/4/. . . ./. . . ./2 0 2/2 2 2/2 2 2 2/", rows)).toEqual(expected);
});

test("mirrorbk: a wall that dangles inside a region changes nothing", () => {
  expect(codes("pzprv3/mirrorbk/2/2/4 ./. ./1/2/2 2/")).toEqual([]);
});

test.each([
  ["the same blocks, with the same ids side by side", ["aa", "ab", "bc", "cc"], []],
  ["two dominoes that overlap", ["ab", "aa", "ba", "cc"], ["ceOverlap"]],
  ["different blocks", ["aabb", "aabb", "ccbb"], ["bankNe"]],
  ["the same sizes in different shapes", ["aaabcd", "efghii", "jklmin"], ["ceOverlap", "bankNe"]],
])("tachibk: %s", (_, rows, expected) => {
  expect(codes(`tachibk/${rows[0].length}/${rows.length}`, rows)).toEqual(expected);
});

test("tachibk: the line between the grids takes no mark", () => {
  expect([9, 10, 11].map((edge) => choicesAt(parse("tachibk/4/1"), "borders", edge))).toEqual([[1, 2], [], [1, 2]]);
});

test("tachibk: a block has no match only once the other grid is finished", () => {
  const found = (answer) => codesOf(conflicts("tachibk/4/2", { answer }));
  expect(found(["aa..", "aa.."])).toEqual([]);
  expect(found(["a.bb", "..bb"])).toEqual([]);
  expect(found(["aabb", "aacc"])).toEqual(["bankNe"]);
});
