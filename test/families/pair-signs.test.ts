import { parse, toUrl } from "pencilcheck";
import { expect, test } from "vitest";
import { refusal } from "../support/fixtures.js";

test("an Ant Mill's URL has a digit for each cell but the last", () => {
  const board = parse("pzprv3/antmill/2/2/1/2/2 0/");
  expect(toUrl(board)).toBe("https://puzz.link/p?antmill/2/2/5g6");
  expect(parse("antmill/2/2/5g6")).toEqual(board);
});

test.each([
  ["antmill/2/2/5g", "cut-off"],
  ["antmill/2/2/g3g", "bad-token"],
  ["antmill/2/2/9h", "bad-token"],
  ["antmill/2/2/I", "bad-token"],
  ["pzprv3/antmill/2/3/0 0/0/0 1 0/", "bad-row"],
  ["pzprv3/antmill/2/3/0 0/0 0/", "cut-off"],
])("refuses %s", (text, code) => expect(refusal(() => parse(text)).code).toBe(code));

test("short rows are read where there is no sign at all", () => {
  expect(parse("pzprv3/antmill/2/3/0 0/0/0 0/")).toEqual(parse("antmill/3/2"));
});
