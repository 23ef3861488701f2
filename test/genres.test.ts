import { describe, expect, test } from "vitest";
import { createRandom } from "../bench/random.js";
import { answerOf, check, message, parse, toFile, toUrl } from "pencilcheck";
import { EACH_GENRE, generatedKuroclone, solvedBoards } from "./support/boards.js";
import { boardsOf, codesOf } from "./support/fixtures.js";

const JAPANESE = /[\u3040-\u30ff]/;

describe.each(EACH_GENRE)("%s", (id, genre) => {
  const boards = boardsOf(id).byCode;

  test.each(["complete", ...genre.codes])("%s", (code) => {
    const { puzzle: text, edits = [], answer, codes, ...marked } = boards[code];
    // No file holds what `edits` put on the board.
    const puzzle = edits.length > 0 ? parse(text) : text;
    for (const [plane, index, value] of edits) puzzle.planes[plane].values[index] = value;
    const verdict = check(puzzle, { answer, all: true });
    expect(codesOf(verdict.failures)).toEqual(codes);
    expect(verdict).toMatchObject({ genre: id, complete: code === "complete", failcode: codes[0] ?? null });
    expect(verdict.failures.find((failure) => failure.code === code)).toStrictEqual(
      code === "complete" ? undefined : { code, edges: [], ...marked },
    );
    expect(check(puzzle, { answer, locate: false }).failures).toStrictEqual(
      codes.slice(0, 1).map((first) => ({ code: first, cells: [], edges: [] })),
    );
    expect(message(code, { genre: id })).toMatch(/^[A-Z].*\.$/);
    expect(message(code, { genre: id, lang: "ja" })).toMatch(JAPANESE);
  });

  test("keeps a solved board through its file, and its clues through its URL", () => {
    const boards = solvedBoards(id);
    expect(boards).not.toEqual([]);
    for (const board of boards) {
      expect(check(board).failcode).toBe(null);
      expect(parse(toFile(board))).toEqual(board);
      expect(check(toUrl(board), { answer: answerOf(board) }).failcode).toBe(null);
      for (const { role, min, values } of Object.values(board.planes))
        if (role !== "clue") values.fill(min < 0 ? -1 : 0);
      if (board.segments) board.segments = [];
      expect(parse(toUrl(board))).toEqual(board);
    }
  });

  test("has rules in both languages, and its own codes after those of pzprjs", () => {
    expect(genre.description.ja).toMatch(JAPANESE);
    expect(genre.description.en.length).toBeGreaterThan(40);
    expect(genre.codes.map((code) => +code.startsWith("x")).join("")).toMatch(/^0+1*$/);
  });
});

test("a solved board that is wider than a word of the kernels is kept through its file", () => {
  const board = generatedKuroclone(70, createRandom(1));
  expect(check(board).failcode).toBe(null);
  expect(parse(toFile(board))).toEqual(board);
});

test("message words a code for its genre, and refuses what it does not know", () => {
  expect(message("bkSizeLt")).toBe("A region has fewer cells than its number.");
  expect(message("bkSizeLt", { genre: "pentominous" })).toBe("A region has fewer than five cells.");
  expect(message("ceDark", { genre: "akari" })).toBe("A cell is not lit.");
  expect(() => message("toString")).toThrow(/unknown failcode/);
  expect(() => message("ceDark", { lang: "fr" })).toThrow(/lang/);
  expect(() => message("ceDark", { genre: "chess" })).toThrow(/unknown genre/);
});

test.each([
  ["slither", "pzprv3/slither/1/2/FLAG. ./1 1 0/1 0/1 0/", "f/", null, "cxNoLine"],
  ["mashu", "pzprv3/mashu/2/3/FLAG. . ./. . ./1 0/1 0/1 1 0/", "f/", null, "ceNoLine"],
  ["fillomino", "pzprv3/fillomino/1/4/FLAG4 . . ./", "t/", null, "bkSizeGt3"],
  ["country", "pzprv3.2/country/2/3/FLAG0 1/0 1/0 0 0/. . ./. . ./1 0/1 0/1 1 0/", "country_empty/", "bkNoLine", null],
  [
    "yajilin",
    "pzprv3/yajilin/3/3/FLAG. . ./. . ./. . ./. . ./. # ./. . ./1 1/0 0/1 1/1 0 1/1 0 1/",
    "o/",
    null,
    "shInside",
  ],
])("a flag of %s belongs to its board", (_, file, line, without, flagged) => {
  const [plain, variant] = [file.replace("FLAG", ""), file.replace("FLAG", line)];
  expect([variant, plain, variant].map((text) => check(text).failcode)).toEqual([flagged, without, flagged]);
  expect(parse(toUrl(parse(variant))).flags).toEqual(parse(variant).flags);
  expect(check(toFile(parse(variant))).failcode).toBe(flagged);
});
