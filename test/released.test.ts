// What version 0.1.0 promised. All in test/released was taken from it or written by it, and stays as it is.
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { check, conflicts, genres, parse, toFile, toUrl } from "pencilcheck";
import { createChecker } from "pencilcheck/core";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { createRandom } from "../bench/random.js";
import { fillomino } from "./released/fillomino.js";
import { firefly } from "./released/firefly.js";
import { gardens } from "./released/gardens.js";
import { kuroclone } from "./released/kuroclone.js";
import { nurimaze } from "./released/nurimaze.js";
import { decided, erased } from "../bench/marks.js";
import { variedBoards } from "./support/boards.js";
import { scratch } from "./support/cli.js";
import { ROOT, codesOf, ifWritable, readText } from "./support/fixtures.js";
import { install, runNode } from "./support/installed.js";

describe("every name is still exported", () => {
  const entries = Object.entries(JSON.parse(readText("test/released/exports.json")));

  test.each([
    ["import", "await import"],
    ["require", "createRequire(import.meta.url)"],
  ])("values, by %s", (_, load) => {
    const script = `import { createRequire } from "node:module";
      const found = {};
      for (const entry of ${JSON.stringify(entries.map(([entry]) => entry))}) found[entry] = Object.keys(${load}(entry));
      console.log(JSON.stringify(found));`;
    const found = JSON.parse(runNode(ROOT, "--input-type=module", "-e", script));
    for (const [entry, { values }] of entries)
      expect(
        values.filter((name) => !found[entry].includes(name)),
        entry,
      ).toEqual([]);
  });

  test("types", () => {
    const lines = entries.map(
      ([entry, { types = [] }], i) =>
        `import type { ${types.map((name) => `${name} as ${name}${i}`)} } from "${entry}";`,
    );
    const cwd = install(scratch({ "types.mts": lines.join("\n") }));
    const program = ts.createProgram([join(cwd, "types.mts")], { module: ts.ModuleKind.NodeNext, types: [] });
    const errors = program.getSemanticDiagnostics(program.getSourceFile(join(cwd, "types.mts")));
    expect(errors.map(({ messageText }) => messageText)).toEqual([]);
  });
});

const stored = readText("test/released/boards.jsonl")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test.each(stored.map((record) => [record.board.genre, record]))(
  "%s: a stored board, its file and its URL still open",
  (_, { board, file, url, verdict }) => {
    for (const plane of Object.values(board.planes))
      plane.values = (plane.min < 0 ? Int32Array : Uint8Array).from(plane.values);
    expect([check(board, { all: true }), check(file, { all: true })]).toEqual([verdict, verdict]);
    expect(parse(file)).toEqual(board);
    expect([toFile(board), toUrl(board), toUrl(parse(url))]).toEqual([file, url, url]);
  },
);

describe("genres that were written with the released core", () => {
  test.each([
    ["..t", ["ceBare"]],
    [".ot", []],
    [".st", ["bkMixed"]],
    [".oo", ["bsSameKind"]],
    ["tot", ["ceReplanted"]],
  ])("gardens: %s", (row, codes) => {
    const checker = createChecker([gardens]);
    const link = "https://puzz.link/p?gardens/3/1/81b";
    expect(codesOf(checker.check(link, { answer: [row], all: true }).failures)).toEqual(codes);
    expect(codesOf(checker.conflicts(link, { answer: [row] }))).toEqual(codes.filter((code) => code !== "ceBare"));
    expect(checker.toUrl(checker.parse(checker.toFile(checker.parse(link))))).toBe(link);
  });

  test.each([kuroclone, fillomino, firefly, nurimaze])("$id agrees with the built-in genre", (released) => {
    const old = createChecker([released]);
    const random = createRandom(41);
    for (const start of variedBoards(
      genres.find(({ id }) => id === released.id),
      random,
      400,
    )) {
      const board = random(2) ? start : erased(decided(start), random, random(40));
      const file = ifWritable(() => toFile(board));
      expect(ifWritable(() => old.toFile(board))).toBe(file);
      expect(ifWritable(() => old.toUrl(board))).toBe(ifWritable(() => toUrl(board)));
      expect(old.check(file ?? board, { all: true }), file).toEqual(check(board, { all: true }));
      // Beside a question mark the built-in Fillomino finds more, once everything is marked.
      if (released === fillomino && board.planes.numbers.values.includes(-2)) continue;
      // The built-in genres may see further ahead.
      const found = old.conflicts(board);
      if (found.length > 0) expect(conflicts(board), file).not.toEqual([]);
      if (isDeepStrictEqual(board, decided(board))) expect(found, file).toEqual(conflicts(board));
    }
  });
});
