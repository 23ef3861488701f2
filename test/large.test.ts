import { spawnSync } from "node:child_process";
import { check, conflicts, createBoard, genres, toFile } from "pencilcheck";
import { kuroclone } from "pencilcheck/genres/kuroclone";
import { expect, test } from "vitest";
import { PATTERNS, awkwardBoard } from "../bench/awkward.js";
import { checkPlain } from "../bench/plain-kuroclone.js";
import { createRandom } from "../bench/random.js";
import { generatedKuroclone } from "./support/boards.js";
import { share } from "./support/budget.js";
import { ROOT, codesOf, ifWritable } from "./support/fixtures.js";
import { naiveKuroclone } from "./support/naive.js";
import { mutated } from "../bench/random-boards.js";

test("a solved 1000×1000 board is complete, and one changed cell spoils it", () => {
  const board = generatedKuroclone(1000, createRandom(1));
  expect(check(toFile(board)).complete).toBe(true);
  const { values } = board.planes.shading;
  values[values.lastIndexOf(1)] = 0;
  expect(check(board).failures[0].cells.at(0)).toBeGreaterThan(990_000);
});

test("4096×4096 is checked once maxCells is raised, and the memory is given back", () => {
  const script = `
    import { check } from "pencilcheck";
    const lines = (rowOf) => Array.from({ length: 4096 }, (_, y) => rowOf(y).repeat(512)).join("\\n");
    const names = (y) => (y & 2 ? "a a a a b b b b " : "b b b b a a a a ");
    const shading = lines((y) => (y & 1 ? ". . . . . . . . " : "# . # . # . # . "));
    const text = Buffer.from(["pzprv3", "kuroclone", 4096, 4096, 1, lines(names), lines(() => ". ".repeat(8)), shading].join("\\n")).toString();
    const wrong = Buffer.from(text.slice(0, -2) + "#").toString();
    const settled = async () => (gc(), await new Promise((done) => setTimeout(done, 200)), gc(), process.memoryUsage.rss());
    const before = await settled();
    const verdicts = [text, wrong].map((puzzle) => check(puzzle, { maxCells: 2 ** 24 }));
    console.log(JSON.stringify({ verdicts, keptMiB: ((await settled()) - before) / 2 ** 20, length: text.length + wrong.length }));`;
  const { stdout, stderr } = spawnSync(process.execPath, ["--expose-gc", "--input-type=module", "-e", script], {
    cwd: ROOT,
    encoding: "utf8",
  });
  expect(stderr).toBe("");
  const { verdicts, keptMiB } = JSON.parse(stdout);
  expect(verdicts.map(({ failcode }) => failcode)).toEqual([null, "bkUnitNe2"]);
  expect(verdicts[1].failures[0].cells.at(-1)).toBe(2 ** 24 - 1);
  expect(keptMiB).toBeLessThan(64);
});

// A multiple of 4, so that the patterns end the same way at any size.
const AWKWARD_SIDE = 4 * Math.round(Math.sqrt(share(1_400_000, 68 ** 2)) / 4);

test.each(Object.entries(PATTERNS))(
  "%s: every genre gets through, and Kuroclone agrees with the naive checker",
  (_, pattern) => {
    for (const genre of genres) {
      const board = awkwardBoard(createBoard, genre, pattern, AWKWARD_SIDE);
      if (!board) continue;
      const verdict = check(board, { all: true });
      expect(codesOf(check(board, { all: true, locate: false }).failures)).toEqual(codesOf(verdict.failures));
      if (verdict.complete) expect(conflicts(board)).toEqual([]);
    }
    const small = awkwardBoard(createBoard, kuroclone, pattern, 24);
    expect(check(small, { all: true }).failures).toEqual(naiveKuroclone(small));
  },
);

test("the benchmark's plain JavaScript checker gives our failcodes", () => {
  const random = createRandom(2);
  const seen = new Set();
  for (let round = 0; round < 1500; round++) {
    const file = ifWritable(() => toFile(mutated(generatedKuroclone(8, random), random)));
    if (file) expect(checkPlain(file)).toBe(check(file).failcode);
    if (file) seen.add(checkPlain(file));
  }
  expect(seen.size).toBeGreaterThanOrEqual(7);
});
