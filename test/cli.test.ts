import { readFileSync } from "node:fs";
import { join } from "node:path";
import { genres } from "pencilcheck";
import { describe, expect, test } from "vitest";
import { jsonLines, pencilcheck, scratch } from "./support/cli.js";
import { EXAMPLE, readText } from "./support/fixtures.js";

const NURIKABE = "https://puzz.link/p?nurikabe/3/2/2j2";
const WRONG = EXAMPLE.replace("# . . . . #", ". . . . . #");

describe("check", () => {
  test("exits with 0 for a correct answer", () => {
    expect(pencilcheck(["check", "examples/kuroclone.txt"])).toMatchObject({
      status: 0,
      stdout: "examples/kuroclone.txt: complete. The answer is correct.\n",
    });
  });

  test("shows the message and the board with the given answer, offences in brackets", () => {
    const cwd = scratch({ "answer.txt": "\ufeff.##\r\n.#.\r\n" });
    const { status, stdout } = pencilcheck(["check", NURIKABE, "--answer", "answer.txt"], { cwd });
    expect(status).toBe(1);
    expect(stdout.split("\n")).toEqual([
      `${NURIKABE}: bkSizeNe. A number differs from the size of its region.`,
      " 2  #  #",
      " .  # [2]",
      "",
    ]);
  });

  test("takes folders, standard input and JSON answers, and goes on after what it cannot read", () => {
    const cwd = scratch({ "all/a.txt": EXAMPLE, "all/deep/b.txt": WRONG, "all/c.txt": "junk", "all/.hidden": "junk" });
    const { status, stdout } = pencilcheck(["check", "--json", "all", "missing.txt", "-"], { cwd, input: EXAMPLE });
    expect(status).toBe(2);
    expect(jsonLines(stdout)).toMatchObject([
      { source: join("all", "a.txt"), complete: true },
      { source: join("all", "c.txt"), code: "not-a-puzzle", line: 1 },
      { source: join("all", "deep", "b.txt"), failcode: "anUnitNe", failures: [{ cells: [6, 7] }] },
      { source: "missing.txt", error: "no such file" },
      { source: "-", complete: true },
    ]);
    const input = JSON.stringify({
      shading: [
        [0, 1, 0],
        [0, 1, 0],
      ],
    });
    expect(pencilcheck(["check", NURIKABE, "--answer", "-"], { input }).status).toBe(0);
  });

  test("--all, --lang and the variant mark", () => {
    const { stdout } = pencilcheck(["check", "-", "--all", "--lang", "ja"], { input: `v:liar\n${WRONG}` });
    expect(stdout).toMatch(/anUnitNe\. 数字が[^]*bkDifferentShape[^]*variant\..*v:liar/);
  });

  test("echoes no control character", () => {
    const cwd = scratch({ "\x1b[2J": `v:\x1b[31m\x9b\n${EXAMPLE}`, bad: EXAMPLE.replace("3,2", "\x9b\x7f") });
    for (const args of [
      ["\x1b[2J", "bad", "\x07gone"],
      ["--json", "\x1b[2J", "bad"],
      ["--\x1b[2J", "bad"],
    ]) {
      const { stdout, stderr } = pencilcheck(["check", ...args], { cwd });
      expect(stdout + stderr).toContain("\\u001b");
      expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]/u);
    }
  });

  test("shows a large board only around the offence", () => {
    const { stdout } = pencilcheck(["check", "nurikabe/500/500"]);
    expect(stdout).toContain("rows 1-60, columns 1-40 of a 500×500 board");
  });
});

test.each([
  [],
  ["check"],
  ["frob"],
  ["check", "x", "--lang", "fr"],
  ["batch", "--jobs", "0"],
  ["bench", "--size", "2"],
  ["draw", "missing"],
])("a bad call exits with 2: %s %s", (...args) =>
  expect(pencilcheck(args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(/\w/) }),
);

test("--help and --version", () => {
  expect(pencilcheck(["--help"])).toMatchObject({ status: 0, stdout: expect.stringContaining("batch") });
  expect(pencilcheck(["--version"]).stdout.trim()).toBe(JSON.parse(readText("package.json")).version);
});

test("genres lists them all", () => {
  expect(pencilcheck(["genres"]).stdout).toMatch(/^lightup +Akari \(also akari, bijutsukan\)$/m);
  expect(jsonLines(pencilcheck(["genres", "--json"]).stdout)).toHaveLength(genres.length);
});

test("draw marks the failures of an answer, and none on a bare puzzle", () => {
  const cwd = scratch();
  expect(pencilcheck(["draw", "-", "-o", "out.svg"], { cwd, input: WRONG }).status).toBe(0);
  expect(readFileSync(join(cwd, "out.svg"), "utf8")).toContain("failed-cells");
  expect(pencilcheck(["draw", NURIKABE]).stdout).toMatch(/^<svg(?!.*failed-cells)/);
});

test("bench reports rates, memory and phases", () => {
  const report = JSON.parse(pencilcheck(["bench", "--size", "300x200", "--seed", "3", "--json"]).stdout);
  expect(report).toMatchObject({ cols: 300, rows: 200, seed: 3, complete: true });
  expect(report.text.cellsPerSecond / report.text.boardsPerSecond).toBeCloseTo(60_000);
  expect(Object.keys(report.phases).slice(0, 2)).toEqual(["read", "cbShade"]);
  expect(report.memory.wasmBytes).toBeGreaterThan(0);
});

test("a number written on a clue is shown beside it, and standard input is read once", () => {
  expect(pencilcheck(["check", "sudoku/1/1/1", "--answer", "-"], { input: "2" }).stdout).toContain("[1=2]");
  expect(pencilcheck(["check", "-", "--answer", "-"], { input: "2" }).stderr).toContain("named twice");
});

test("an answer's file may hold whatever the option takes", () => {
  const run = (input) => pencilcheck(["check", NURIKABE, "--answer", "-", "--json"], { input });
  expect(["{'shading': ['.#.', '.#.']}", "[[0 1 0]\n [0 1 0]]"].map((input) => run(input).status)).toEqual([0, 0]);
  expect(JSON.parse(run('[".#.", ".#."').stdout)).toMatchObject({
    code: "bad-answer",
    error: expect.stringMatching(/cut off/),
  });
});
