import { expect, test } from "vitest";
import { check, createBoard, parse, toFile, toUrl } from "pencilcheck";
import { boardsOf, codesOf } from "../support/fixtures.js";

const codes = (puzzle, answer?) => codesOf(check(puzzle, { answer, all: true }).failures);
const linkOf = (text) => toUrl(parse(text)).split("?")[1];

/** The loop round the edge of a board of three by three. */
const RING = "1 1/0 0/1 1/1 0 1/1 0 1/";

test.each([
  ["an arrow goes with the wind", "R . r . ./. . . . ./. . . . .", []],
  ["an arrow below it turns the loop into the wind", "R . . . ./. . . . ./. . r . .", ["lrAgainstWind"]],
  ["two fans face each other", "R . . . L/. . . . ./. . . . .", ["lrAgainstWind"]],
  ["a wind crosses the loop", ". . . . ./R . . . ./. . . . .", ["lrAcrossWind"]],
])("nagare: %s", (_, clues, expected) => {
  expect(codes(`pzprv3/nagare/3/5/${clues}/0 1 1 0/0 0 0 0/0 1 1 0/0 1 0 1 0/0 1 0 1 0/`)).toEqual(expected);
});

test("fakearrow: in a tie, the loop goes anticlockwise", () => {
  const file = (arrows) => `pzprv3/fakearrow/3/3/0 0/0 0/0 0/0 0 0/0 0 0/${arrows}/${RING}. 1 ./. . ./. . ./`;
  expect(codes(file(". 4 ./. . ./. 3 ."))).toEqual(["lrAgainstArrow"]);
  expect(codes(file(". 3 ./. . ./. 4 ."))).toEqual(["lrFollowsFake"]);
  expect(codes(file(". 4 ./. . ./. 4 ."))).toEqual([]);
});

test("fakearrow: a click shades an arrow, and no other cell", () => {
  const { planes } = parse("fakearrow/2/1/04g", { moves: ["mouse,left,1,1", "mouse,left,3,1"] });
  expect([...planes.shading.values]).toEqual([1, 0]);
});

test.each([
  ["side by side", "2 2/0 0/0/1/1 1", ["xEndsTouch"]],
  ["one step apart", "2 2/0 0/1/0/0 0", []],
  ["one turn apart", "2 0/0 2/1/0/0 1", []],
])("pmemory: ends that lie %s", (_, rest, expected) => {
  expect(codes(`pzprv3/pmemory/2/2/0/0/0 0/${rest}/`)).toEqual(expected);
});

test("pmemory: the ends may not touch at a corner", () => {
  const clues = "pzprv3/pmemory/4/4/0 0 0/0 0 0/0 0 0/0 0 0/0 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0/2 0 0 0/0 2 0 0/0 0 0 0/";
  expect(codes(`${clues}1 1 1/0 0 0/0 0 0/0 1 1/1 0 0 1/0 0 0 1/0 1 0 1/`)).toEqual(["xEndsTouch"]);
});

test("pmemory: a wall inside a grey room misleads pzprjs, and we follow it", () => {
  const clues = "pzprv3/pmemory/3/6/0 0 0 0 0/1 0 1 1 0/0 0 1 0 0/0 1 1 0 1 1/1 0 0 1 0 W/0 0 0 0 0 0/0 1 3 0 1 3/";
  const file = `${clues}1 1 1 1 1 1/0 0 1 1 1/0 0 0 0 0/0 0 0 0 0/0 0 1 0 0 1/0 0 0 0 0 0/`;
  expect([codes(file.replace("W", "0")), codes(file.replace("W", "1"))]).toEqual([[], ["bkDifferentLines"]]);
});

test.each([
  ["pmemory/3/1", "pmemory/3/1/0100"],
  ["pmemory/3/1/0i10", "pmemory/3/1/0010"],
  ["pmemory/3/1/020", "pmemory/3/1/0100"],
])("pmemory: the missing circles of %s go to the corners", (link, written) => {
  expect(linkOf(link)).toBe(written);
});

test("pmemory: a board that has lost its circles is neither complete nor written", () => {
  const board = createBoard("pmemory", { cols: 3, rows: 1 });
  board.planes.circles.values.fill(0);
  expect(codes(board)).toEqual(["shEndpoint"]);
  for (const write of [toFile, toUrl]) expect(() => write(board)).toThrow("two circles");
});

test("elasticlink: a circle ends its line", () => {
  expect(codes("pzprv3/elasticlink/2/3/O . O/. . O/1 1/0 0/0 0 1/")).toEqual(["laNoCurve", "xThroughCircle"]);
  expect(codes("pzprv3/elasticlink/2/3/O . 1/. . O/1 1/0 0/0 0 1/")).toEqual([]);
});

test("elasticlink: only a URL can hold a 0", () => {
  expect(() => parse("pzprv3/elasticlink/1/2/0 ./0/")).toThrow();
  expect(() => toFile(parse(boardsOf("elasticlink").byCode.xNumberRange.puzzle))).toThrow();
});
