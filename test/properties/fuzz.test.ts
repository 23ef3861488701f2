// A short run of the fuzzer. `npm run fuzz` makes a long one; the tests after the first hold what that found.
import { check, createBoard, parse, toFile } from "pencilcheck";
import { expect, test } from "vitest";
import { range } from "../../bench/random.js";
import { EACH_GENRE } from "../support/boards.js";
import { share } from "../support/budget.js";
import { EXAMPLE, refusal } from "../support/fixtures.js";
import { KINDS, fuzzerFor } from "../support/fuzz/fuzzer.js";
import { showInput } from "../support/fuzz/report.js";

test.each(EACH_GENRE)("%s gives faulty input a verdict or a PuzzleFormatError, and is unharmed", (_, genre) => {
  const results = range(share(25_000, 70)).map(fuzzerFor(genre, 1, 3));
  const fault = results.find(({ error }) => error);
  if (fault) throw new Error(showInput(fault.input), { cause: fault.error });

  // Input that is all refused would try no rule, and input that is all sound no parser.
  const outcomes = results.map(({ outcome }) => outcome);
  for (const outcome of ["verdicts", "refusals"])
    expect(outcomes.filter((other) => other === outcome).length, outcome).toBeGreaterThan(results.length / 8);
  expect(new Set(results.map(({ kind }) => kind))).toEqual(new Set(Object.keys(KINDS)));
});

test.each([0, 70_000])("a file that takes more bytes than it has characters stays within its block: %i", (more) => {
  const comment = "あ".repeat(500);
  expect(parse(`${EXAMPLE}info:${JSON.stringify({ metadata: { comment } })}\nhistory:${"あ".repeat(more)}`)).toEqual({
    ...parse(EXAMPLE),
    metadata: { comment },
  });
});

test.each([
  [{ answer: [[".", { toString: 1 }]], symbols: { X: "#" } }, /row 1, column 2: .* not an object/],
  [{ answer: [[".", Symbol("odd")]] }, /row 1, column 2: .* not Symbol/],
  [{ answer: '{"shading": {{"toString": 1}: 1}}' }, /not an object/],
  [{ answer: 'array([0, 1], {"toString": 1})' }, /2 rows, expected 1/],
])("a value that cannot be made text is refused: %#", (options, cause) => {
  expect(refusal(() => check("nurikabe/2/1/1g", options))).toMatchObject({
    code: "bad-answer",
    message: expect.stringMatching(cause),
  });
});

test.each([
  [{ flags: 1 }, /flags/],
  [{ genre: { toString: 1 } }, /"genre"/],
  [{ bankTicks: {} }, /bankTicks/],
  [{ candidates: 11 }, /candidates/],
  [{ candidates: { 0: [{ toString: 1 }] } }, /candidates/],
])("createBoard refuses the wrong type in %j", (fields, cause) => {
  expect(refusal(() => createBoard("statuepark", { cols: 2, rows: 1, ...fields }))).toMatchObject({
    code: "bad-board",
    message: expect.stringMatching(cause),
  });
});

test("a board that is no plain data is refused", () => {
  expect(refusal(() => parse({ ...parse(EXAMPLE), metadata: { author() {} } })).message).toMatch(
    /metadata .* plain data/,
  );
});

test("moves and writers refuse a board whose notes have the wrong type", () => {
  const sudoku = { ...parse("sudoku/4/4"), candidates: { 0: 5 } };
  expect(refusal(() => check(sudoku, { moves: ["key,shift,1"] })).code).toBe("bad-board");
  expect(refusal(() => toFile({ ...parse("statuepark/2/2"), bankTicks: 1 })).code).toBe("bad-board");
});
