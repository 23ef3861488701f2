import { gzipSync } from "node:zlib";
import { check, parse, setCell } from "pencilcheck";
import { describe, expect, test } from "vitest";
import { checkJsonLines, checkRecords } from "../dist/node.js";
import { jsonLines, pencilcheck, scratch } from "./support/cli.js";
import { RIGHT, WRONG, collect, line, puzzle } from "./support/records.js";

const batch = (records, ...flags) =>
  jsonLines(pencilcheck(["batch", ...flags], { input: records.map(line).join("") }).stdout);
const outcomes = (results) => results.map((result) => result.code ?? result.failcode);
const SPEC = {
  genre: "nurikabe",
  cols: 3,
  rows: 2,
  planes: {
    numbers: [
      ["2", ".", null],
      [null, null, 2],
    ],
  },
};
const SIZE = "A number differs from the size of its region.";

describe("a record", () => {
  const records = [
    [{ puzzle, moves: ["mouse,left,3,1,3,3"] }, null],
    [{ puzzle, answer: WRONG, moves: ["mouse,left,5,1"] }, null],
    [{ puzzle, moves: ["editmode"] }, "bad-answer"],
    [{ puzzle, answer: RIGHT, moves: null }, "bad-answer"],
    [{ puzzle, answer: "OXO\nOXO", symbols: { X: "#", O: "." } }, null],
    [{ puzzle, answer: RIGHT, symbols: null }, null],
    [{ puzzle: SPEC, answer: WRONG }, "bkSizeNe"],
    [{ puzzle: SPEC, moves: ["mouse,left,3,1,3,3"] }, null],
    [{ puzzle: { ...SPEC, answer: [".X.", ".X."] }, symbols: { X: "#" } }, null],
    [{ puzzle: { ...SPEC, answer: RIGHT }, answer: null }, "bad-answer"],
    [{ puzzle: { genre: "Masyu", cols: 2, rows: 2 }, answer: ["┌┐", "└┘"] }, null],
    [{ puzzle: { ...SPEC, genre: undefined } }, "not-a-puzzle"],
    [{ puzzle: { ...SPEC, planes: { numbers: [2, 0, 0, 0, 0, 2] } }, answer: RIGHT }, "bad-board"],
    [
      { puzzle: { genre: "slither", cols: 3, rows: 1, planes: { numbers: [4, 1, 0] } }, answer: { inside: ["#.."] } },
      null,
    ],
    [{ puzzle: { ...SPEC, clues: [] } }, "bad-board"],
    [{ puzzle: { ...SPEC, cols: 4000, rows: 4000, maxCells: 16_000_000 } }, "too-large"],
  ];
  const [given, expected] = [0, 1].map((i) => records.map((pair) => pair[i]));

  test("may have moves, symbols and a puzzle of plain arrays", async () => {
    expect(outcomes(batch(given))).toEqual(expected);
    expect(outcomes(await collect(checkRecords(given)))).toEqual(expected);
  });

  test("is judged with the moves and symbols that it had when it was handed over", async () => {
    function* source() {
      const record = { puzzle, answer: [".X.", "..."], symbols: { X: "#" }, moves: ["mouse,left,3,3"] };
      yield record;
      [record.symbols.X, record.moves[0]] = [".", "mouse,right,3,3"];
      yield record;
    }
    expect(outcomes(await collect(checkRecords(source())))).toEqual([null, "bkNumGe2"]);
  });
});

describe("a reply", () => {
  test("has all that is asked for", () => {
    const [reply] = batch(
      [{ id: 1, puzzle, answer: ["+##", "+#+"] }],
      "--message",
      "--explain",
      "--with-conflicts",
      "--text",
      "--pzprv3",
    );
    const failure = {
      code: "bkSizeNe",
      cells: [5],
      edges: [],
      offences: [{ cells: [5], edges: [], expected: 2, actual: 1 }],
      message: SIZE,
    };
    expect(reply).toEqual({
      id: 1,
      genre: "nurikabe",
      complete: false,
      failcode: "bkSizeNe",
      failures: [failure],
      conflicts: [failure],
      message: SIZE,
      text: expect.stringMatching(/^nurikabe, 2 rows of 3\n.*#.*#\n.*#.*$/),
      pzprv3: "pzprv3\nnurikabe\n2\n3\n2 # # \n+ # 2 \n",
    });
  });

  test("gives a file that the next move goes on from", () => {
    const [{ pzprv3 }] = batch([{ puzzle: SPEC, moves: ["mouse,left,3,1"] }], "--pzprv3");
    expect(batch([{ puzzle: pzprv3, moves: ["mouse,left,3,3"] }])[0].complete).toBe(true);
  });

  test("keeps its verdict where no file can hold the board", () => {
    const [reply] = batch([{ puzzle, answer: ["##.", "..."] }], "--pzprv3");
    expect(reply).toMatchObject({ failcode: "bkSizeNe", pzprv3Error: expect.stringContaining("row 1, column 1") });
  });

  test("of conflicts alone shows a half-drawn line, and words its failures", () => {
    const records = [
      { puzzle: "mashu/3/2/00", answer: ["┌─.", "..."] },
      { puzzle, answer: WRONG },
    ];
    const [line, shading] = batch(records, "--conflicts", "--text", "--message", "--lang", "ja", "--no-locate");
    expect(line).toEqual({ conflicts: [], text: expect.stringContaining("mashu") });
    expect(shading.conflicts).toEqual([
      { code: "bkSizeNe", cells: [], edges: [], message: expect.stringMatching(/[ぁ-ん]/) },
    ]);
  });

  test("leaves a caller's board as it was", async () => {
    const board = parse(puzzle);
    const [{ text }] = await collect(checkRecords([{ puzzle: board, answer: RIGHT }], { text: true }));
    expect([text, board]).toEqual(["nurikabe, 2 rows of 3\n2 # .\n. # 2", parse(puzzle)]);
    await expect(collect(checkRecords([], { message: true, lang: "fr" }))).rejects.toThrow(/lang/);
  });
});

test("parse copies a board, with moves played on the copy", () => {
  const board = { ...parse(puzzle), metadata: { author: "a" } };
  const copy = parse(board, { moves: ["mouse,left,3,1"] });
  setCell(copy, "shading", 1, 1, 1);
  copy.metadata.author = "b";
  expect([check(copy).complete, board]).toEqual([true, { ...parse(puzzle), metadata: { author: "a" } }]);
});

describe("another kind of file is named once", () => {
  const records = Array.from({ length: 30_000 }, (_, id) => ({ id, puzzle, answer: RIGHT }));
  test.each([
    ["gzip", gzipSync(records.map(line).join("")), /gzip/],
    ["an indented array", `\ufeff\r\n${JSON.stringify(records, null, 2)}`, /JSON array/],
    ["an array of lines", `[${records.map(line).join(",")}]`, /JSON array/],
    ["an array on one line", JSON.stringify(records), /not an array.*JSON Lines/],
  ])("%s", async (_, bad, cause) => {
    const cwd = scratch({ bad, good: line(records[0]) });
    const { stdout, status } = pencilcheck(["batch", "bad", "good"], { cwd });
    const error = { line: 1, code: "bad-record", error: expect.stringMatching(cause) };
    expect([jsonLines(stdout), status]).toMatchObject([[{ ...error, file: "bad" }, { complete: true }], 2]);
    expect(await collect(checkJsonLines([bad]))).toEqual([error]);
  });

  test("by check too", () => {
    expect(pencilcheck(["check", "-"], { input: gzipSync(puzzle) }).stderr).toContain("gzip");
  });
});

test("draw --text marks the failures", () => {
  const { stdout } = pencilcheck(["draw", puzzle, "--text", "--answer", "-"], { input: WRONG.join("\n") });
  expect(stdout).toBe("nurikabe, 2 rows of 3\n 2  #  #\n .  # [2]\n");
});
