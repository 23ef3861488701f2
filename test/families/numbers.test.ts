import { expect, test } from "vitest";
import { answerOf, check, conflicts, createBoard, parse, toFile, toUrl } from "pencilcheck";
import { codesOf, refusal } from "../support/fixtures.js";

const codes = (puzzle, answer?) => codesOf(check(puzzle, { answer, all: true }).failures);
const conflictsOf = (puzzle, answer) => codesOf(conflicts(puzzle, { answer }));
const entriesAfter = (puzzle, ...moves) => [...parse(puzzle, { moves }).planes.entries.values];

test("kakuru: a URL has one character for a sum, and for a run of up to 17 white cells", () => {
  const numbers = [19, 20, 45, -2, -3, -1, 0, -1, -1, 1, ...Array(18).fill(-1)];
  const url = "https://puzz.link/p?kakuru/28/1/jAZ_+.0k1z./";
  expect([...parse(url).planes.numbers.values]).toEqual(numbers);
  for (const plus of ["%2B", "%20"]) expect(parse(url.replace("+", plus))).toEqual(parse(url));
  expect(toUrl(createBoard("kakuru", { cols: 28, rows: 1, planes: { numbers } }))).toBe(url);
  expect(refusal(() => parse(url.slice(0, -2))).code).toBe("cut-off");
  expect(refusal(() => parse("kakuru/3/1/1-1")).code).toBe("bad-token");
  expect(refusal(() => toUrl(parse("pzprv3/kakuru/1/2/46 ./"))).message).toMatch(/above 45/);
});

test.each(["kakuru", "sananko"])("%s: a file keeps marks and candidates in white cells", (id) => {
  const file = `pzprv3\n${id}\n1\n6\nb 3 . . . . \n. . 3 0[1,,2,] + -[,3,,] \n`;
  expect(toFile(parse(file))).toBe(file);
});

test("kakuru: an answer may repeat the black cells, and digits may repeat around a bare one", () => {
  expect(codes("kakuru/5/1/.+.3.", ["1 # 1 3 2"])).toEqual([]);
  expect(codes("kakuru/5/1/.+.3.", ["1 . 1 4 2"])).toEqual(["xNumberOnBlock"]);
});

test("kakuru: the corners of a clue do not wrap round the board", () => {
  expect(codes("pzprv3/kakuru/2/3/6 . ./. . ./", [".14", "235"])).toEqual([]);
  expect(codes("pzprv3/kakuru/2/3/. . ./. . 6/", ["412", "53."])).toEqual([]);
});

test.each([
  ["kakuru/3/1/.j.", "9..", ["nqAroundSumNe"]],
  ["kakuru/3/1/.h.", "9..", []],
  ["kakuru/3/1/.9.", "9..", ["nqAroundSumNe"]],
  ["sananko/5/1/3m", ".....", []],
  ["sananko/5/1/4m", ".....", ["nqAroundSumNe"]],
  ["sananko/5/1/3m", ".33+.", ["bkSizeLt3"]],
  ["pzprv3/renban/1/3/0 0/. . ./", "1.3", []],
  ["pzprv3/renban/1/3/0 0/. . ./", "1.4", ["bkNotSeqNum"]],
  ["pzprv3/meander/1/3/0 0/. . ./", ".2.", []],
  ["pzprv3/meander/1/3/0 0/. . ./", "2..", ["nmNotConsecNeighbors"]],
  ["simplegako/2/2/j", "3./..", []],
  ["simplegako/2/2/j", "31/..", ["nmCountLt"]],
  ["pzprv3/twinarea/1/3/0 0/- - -/", "++.", []],
  ["pzprv3/twinarea/1/3/0 0/- - ./", "++.", ["bkSumNe"]],
])("%s with %s conflicts in %j", (puzzle, answer, expected) => {
  expect(conflictsOf(puzzle, answer.split("/"))).toEqual(expected);
});

test("numrope: a rope rises either way, but does not turn back", () => {
  const puzzle = "pzprv3/numrope/1/3/. . ./1 1/";
  expect(["234", "432", "232", "235"].map((row) => codes(puzzle, [row]))).toEqual([[], [], ["nmNotSeq"], ["nmSubNe1"]]);
});

test("sananko: a circle that is left over is an empty cell", () => {
  expect(codes("pzprv3/sananko/1/5/. . . . 0/2 2 2 + ./")).toEqual([]);
});

test("renban: a line of walls runs on through a crossing", () => {
  const puzzle = "pzprv3/renban/2/2/1/1/1 1/. ./. ./";
  expect(codes(puzzle, ["13", "35"])).toEqual([]);
  expect(codes(puzzle, ["12", "23"])).toEqual(["cbDiffLenNe"]);
});

test.each([
  ["1 1/. - .", "1.3", []],
  ["1 1/. - .", "1.4", ["xHiddenNumber"]],
  ["1 1/. - .", "143", ["xHiddenNumber"]],
  ["1 0/. - .", "1.2", ["xHiddenNumber"]],
  ["1 0/. - .", "1.3", []],
  ["0 0/. - .", "1.4", ["xHiddenNumber"]],
])("renban: the question mark of %s with %s gives %j", (clues, row, expected) => {
  expect(codes(`pzprv3/renban/1/3/${clues}/`, [row])).toEqual(expected);
});

test.each([
  ["- .", ".1", ["xHiddenNumber"]],
  ["- . .", ".22", []],
  ["- . .", "222", ["xHiddenNumber"]],
  ["- - .", "..1", []],
  // The answer is right, but pzprjs does not count the question mark.
  ["- . .", ".21", ["nmCountLt"]],
])("simplegako: the question marks of %s with %s give %j", (clues, row, expected) => {
  expect(codes(`pzprv3/simplegako/1/${row.length}/${clues}/`, [row])).toEqual(expected);
});

test("view: a 0 in an answer is a number", () => {
  for (const answer of [["01."], ["0 1 +"], [[0, 1, null]], "[[0, 1, None]]"]) {
    expect(codes("view/3/1/g1g", answer)).toEqual([]);
    expect(answerOf(parse("view/3/1/g1g", { answer })).numbers[0][0]).toBe("0");
  }
  expect(codes("view/3/1/g1g", [".1."])).toEqual(["nmSumViewNe"]);
});

test("view: a failure marks the cells in sight", () => {
  expect(check("view/3/3/j3j").failures[0].cells).toEqual([1, 3, 4, 5, 7]);
});

test("twinarea: refuses the clues that its editor cannot make", () => {
  for (const text of ["twinarea/2/1/0.g0", "pzprv3/twinarea/1/2/0/0 ./"])
    expect(refusal(() => parse(text)).code).toBe("bad-token");
  expect(refusal(() => parse("twinarea/2/1/02g")).code).toBe("cut-off");
});

test("drags copy or count", () => {
  expect(entriesAfter("simplegako/3/1/3h", "mouse,left,1,1,5,1")).toEqual([-1, 3, 3]);
  expect(entriesAfter("meander/4/1/41i", "mouse,left,1,1,7,1")).toEqual([-1, 2, 3, -1]);
  expect(entriesAfter("numrope/3/1/0l", "key,8", "mouse,left,1,1,5,1")).toEqual([8, 9, -1]);
  expect(entriesAfter("numrope/3/1/0l", "key,8", "mouse,right,1,1,5,1")).toEqual([8, 7, 6]);
});

test("Soul Mates refuses a board on which every search goes round a long wall", () => {
  const side = 400;
  const board = createBoard("soulmates", { cols: side, rows: side });
  const { holes, numbers } = board.planes;
  holes.values.fill(1, (side * side) / 2, (side * side) / 2 + side - 1);
  for (let row = 1, number = 4 * side; row < side / 2 - 1; row += 2)
    for (let col = 0; col < side - 2; col += 2)
      numbers.values[row * side + col] = numbers.values[(side - row) * side + col] = ++number;
  expect(() => check(board, { all: true })).toThrow(expect.objectContaining({ code: "too-large" }));
});
