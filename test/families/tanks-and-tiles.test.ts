import { check, parse, toFile, toUrl } from "pencilcheck";
import { expect, test } from "vitest";
import { refusal } from "../support/fixtures.js";

const linkOf = (text) => toUrl(parse(text)).split("?")[1];

test.each([
  ["a letter of a Parquet skips cells", "parquet/3/2/h213g", "parquet/3/2/002030"],
  ["a Parquet has no walls on its frame", "parquet/2/2/8888", "parquet/2/2/8260"],
  ["a Dosun-Fuwari gains walls around a black cell", "dosufuwa/2/2/001", "dosufuwa/2/2/g81"],
  ["a Dosun-Fuwari may count the cells after its last black one", "dosufuwa/2/2/g812", "dosufuwa/2/2/g81"],
  ["a dot of a Dosun-Fuwari skips 36 cells", "dosufuwa/40/1/0000000c.1", "dosufuwa/40/1/0000000c.1"],
  ["an Aquarium keeps its flag", "aquarium/r/2/2/00/1i", "aquarium/r/2/2/00/1i"],
  ["an older Akichiwake file names its rooms", "pzprv3/akichi/1/2/x/2/0 1/1 ./. #/", "akichi/x/2/1/g1g"],
  ["so does an older Sumiwake file", "pzprv3/sumiwake/1/2/2/0 1/. 1 ./. . 0/# ./", "sumiwake/2/1/gbgag"],
])("%s", (_, text, link) => {
  expect(linkOf(text)).toBe(link);
});

test.each([
  ["aquarium/2/2/00", "cut-off"],
  ["aquarium/2/2/001i", "bad-token"],
  ["parquet/2/2/000", "cut-off"],
  ["parquet/2/2/9000", "bad-token"],
  ["parquet/2/2/H00", "bad-token"],
  ["dosufuwa/40/1/00000000", "cut-off"],
  ["dosufuwa/40/1/00000000A", "bad-token"],
  ["dosufuwa/2/2/005", "bad-token"],
  ["pzprv3/dosufuwa/1/2/1/0 0/3 1/", "bad-token"],
])("refuses %s", (text, code) => {
  expect(refusal(() => parse(text)).code).toBe(code);
});

test("a Dosun-Fuwari file keeps its black cells and pencil marks", () => {
  const file = "pzprv3\ndosufuwa\n1\n5\n1\n0 0 0 0 # \n- = % + . \n";
  expect(toFile(parse(file))).toBe(file);
});

test("a Tile City URL has no place for a 10", () => {
  expect(refusal(() => linkOf("pzprv3/tilecity/1/2/1/0 0/10 ./. ./")).code).toBe("cannot-write");
});

test("a Sumiwake's 0 is no clue", () => {
  expect(check("pzprv3.1/sumiwake/1/2/0/. 0 ./. . ./# ./").complete).toBe(true);
});

test("Mannequin Gate counts the way round a wall inside a room", () => {
  const verdictOn = (number) => check(`pzprv3/mannequin/2/3/0 0/0 0/1 1 0/${number} . ./. . ./# . ./# . ./`).failcode;
  expect([0, 4].map(verdictOn)).toEqual(["bkShadeDistNe", null]);
});

test("an Aquarium's flag levels the water of a tank that is not connected", () => {
  const file = "pzprv3/aquarium/2/2/FLAG0/1/0 0/. . ./. . ./. # ./";
  expect(["", "r/"].map((flag) => check(file.replace("FLAG", flag)).failcode)).toEqual([null, "bkNoLevel"]);
});
