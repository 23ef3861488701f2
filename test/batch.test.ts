import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { check, genres, parse } from "pencilcheck";
import { describe, expect, test } from "vitest";
import { range } from "../bench/random.js";
// Workers start only beside the built package.
import { checkJsonLines, checkRecords } from "../dist/node.js";
import { splitLines } from "../src/node/split.js";
import { Threads } from "../src/node/threads.js";
import { CLI, isInstalled, jsonLines, pencilcheck, scratch } from "./support/cli.js";
import { EXAMPLE, ROOT, boardsOf } from "./support/fixtures.js";
import { RIGHT, WRONG, collect, line, puzzle } from "./support/records.js";

const many = (count) =>
  range(count).map((id) => (id % 7 === 3 ? { id, puzzle: "junk" } : { id, puzzle, answer: id % 2 ? WRONG : RIGHT }));
const outcomeOf = (result) => `${result.id} ${result.line ?? result.failcode}`;
const expectedOf = (count) => range(count).map((id) => `${id} ${id % 7 === 3 ? id + 1 : id % 2 ? "bkSizeNe" : null}`);

describe("pencilcheck batch", () => {
  test("writes a line for each record, good or bad, and counts on standard error", () => {
    const input = [
      `\ufeff${JSON.stringify({ id: "a", puzzle, answer: RIGHT })}\r`,
      "",
      "{oops",
      JSON.stringify({ id: { any: [1] }, puzzle, answer: WRONG }),
      "[]",
      JSON.stringify({ id: 0 }),
      JSON.stringify({ id: null, puzzle, answer: null }),
      JSON.stringify({ puzzle: EXAMPLE, other: 1 }),
    ].join("\n");
    const { status, stdout, stderr } = pencilcheck(["batch"], { input });
    expect(jsonLines(stdout)).toEqual([
      { id: "a", genre: "nurikabe", complete: true, failcode: null, failures: [] },
      { line: 3, code: "bad-record", error: expect.stringContaining("not valid JSON") },
      {
        id: { any: [1] },
        genre: "nurikabe",
        complete: false,
        failcode: "bkSizeNe",
        failures: [{ code: "bkSizeNe", cells: [5], edges: [] }],
      },
      { line: 5, code: "bad-record", error: expect.stringContaining("object") },
      { id: 0, line: 6, code: "bad-record", error: expect.stringContaining("puzzle") },
      { id: null, line: 7, code: "bad-answer", error: expect.stringContaining("null") },
      { genre: "kuroclone", complete: true, failcode: null, failures: [] },
    ]);
    expect(stderr).toBe("7 records\n  error 4\n  kuroclone: complete 1\n  nurikabe: complete 1, bkSizeNe 1\n");
    expect(status).toBe(2);
  });

  test("writes every verdict as JSON.stringify would", () => {
    const boards = [
      ...genres.flatMap(({ id }) => Object.values(boardsOf(id).byCode)),
      { puzzle: `v:liar\n${EXAMPLE}` },
    ];
    const records = boards.map(({ puzzle }, i) => ({ id: [i, `é"${i}`, undefined][i % 3], puzzle }));
    expect(pencilcheck(["batch", "--all"], { input: records.map(line).join("") }).stdout).toBe(
      records.map(({ id, puzzle }) => line({ id, ...check(puzzle, { all: true }) })).join(""),
    );
  });

  test("reads standard input once, however often it is named", () => {
    const { status, stdout } = pencilcheck(["batch", "-", "-"], { input: line({ puzzle, answer: RIGHT }) });
    expect([status, jsonLines(stdout).length]).toEqual([0, 1]);
  });

  test("options and exit codes", () => {
    const run = (answer, ...args) => {
      const { status, stdout } = pencilcheck(["batch", ...args], { input: line({ puzzle, answer }) });
      return { status, ...JSON.parse(stdout) };
    };
    expect(run(RIGHT)).toMatchObject({ status: 0 });
    expect(run(["...", "..."], "--all", "--no-locate")).toMatchObject({
      status: 1,
      failures: [{ code: "bkNumGe2", cells: [] }, { code: "bkSizeNe" }],
    });
    expect(run(RIGHT, "--max-cells", "5")).toMatchObject({ status: 2, code: "too-large" });
    expect(run(["...", "..."], "--conflicts")).toEqual({ status: 0, conflicts: [] });
    expect(run(WRONG, "--conflicts")).toMatchObject({ status: 1, conflicts: [{ code: "bkSizeNe" }] });
  });

  test("keeps long ids exact, and escapes what a terminal would obey", () => {
    const input = `{"id": 12345678901234567891, "puzzle": "${puzzle}"}\n${line({ id: "\x9b\u202e", puzzle })}`;
    expect(pencilcheck(["batch"], { input }).stdout).toMatch(
      /^\{"id":12345678901234567891,.*\n\{"id":"\\u009b\\u202e",/,
    );
  });

  test("names the file of an error, skips a line beyond the limit, and survives a missing file", () => {
    const cwd = scratch({ "a.jsonl": `${"x".repeat(3_000_000)}\n${line({ puzzle })}`, "b.jsonl": "?" });
    const { stdout, stderr } = pencilcheck(["batch", "a.jsonl", "gone", "b.jsonl", "--max-cells", "100"], { cwd });
    expect(jsonLines(stdout)).toMatchObject([
      { file: "a.jsonl", line: 1, code: "too-large" },
      { genre: "nurikabe" },
      { file: "b.jsonl", line: 1 },
    ]);
    expect(stderr).toContain("gone: no such file");
  });

  test.each(["1", "3"])("keeps the order with %s job(s)", (jobs) => {
    const { stdout } = pencilcheck(["batch", "--jobs", jobs], { input: many(100_000).map(line).join("") });
    expect(jsonLines(stdout).map(outcomeOf).join()).toBe(expectedOf(100_000).join());
  });

  test.each(["1", "2"])("answers each line as it arrives, with %s job(s)", async (jobs) => {
    const child = spawn(process.execPath, [CLI, "batch", "--jobs", jobs]);
    const replies = createInterface(child.stdout)[Symbol.asyncIterator]();
    for (const id of range(30)) {
      child.stdin.write(line({ id, puzzle, answer: RIGHT }));
      expect(JSON.parse((await replies.next()).value)).toMatchObject({ id, complete: true });
      await sleep(20);
    }
    child.stdin.end();
    expect(await once(child, "exit")).toEqual([0, null]);
  });

  test("ends quietly, but not with 0, when its output is closed", async () => {
    const cwd = scratch({ input: line({ puzzle, answer: RIGHT }).repeat(100_000) });
    const child = spawn(process.execPath, [CLI, "batch", "input"], { cwd });
    const errors = collect(child.stderr);
    await once(child.stdout, "data");
    child.stdout.destroy();
    expect([await once(child, "exit"), await errors]).toEqual([[2, null], []]);
  });

  test.runIf(process.platform === "linux" && isInstalled("script"))("shows a progress bar on a terminal", () => {
    const cwd = scratch({ input: line({ puzzle, answer: RIGHT }).repeat(1000) });
    const { stdout } = spawnSync(
      "script",
      ["-qec", `"${process.execPath}" "${CLI}" batch input > output`, "/dev/null"],
      { cwd, encoding: "utf8" },
    );
    expect(stdout).toMatch(/\] +\d+% \|[^]*1000 records/);
  });

  test.runIf(isInstalled("python3"))("the Python scorer", () => {
    const { stdout } = spawnSync("python3", [join(ROOT, "examples/scorer.py"), process.execPath, CLI], {
      encoding: "utf8",
    });
    expect(stdout.split("\n")).toEqual([
      "nurikabe, 2 rows of 3",
      "2 . .",
      ". . 2",
      expect.stringMatching(/^mouse,left,3,1 -> .*more than one clue/),
      expect.stringMatching(/^editmode -> move 2/),
      "mouse,left,3,3 -> The answer is correct.",
      "nurikabe, 2 rows of 3",
      "2 # .",
      ". # 2",
      "bkSizeNe",
      "",
    ]);
  });

  test.runIf(isInstalled("parallel"))("split by GNU parallel", () => {
    const input = range(3000)
      .map((id) => line({ id, puzzle, answer: id % 2 ? WRONG : RIGHT }))
      .join("");
    const args = [
      "--will-cite",
      "--pipe",
      "--keep-order",
      "--block",
      "64K",
      "--quote",
      process.execPath,
      CLI,
      "batch",
      "--jobs",
      "1",
      "--quiet",
    ];
    expect(spawnSync("parallel", args, { input, encoding: "utf8" }).stdout).toBe(
      pencilcheck(["batch"], { input }).stdout,
    );
  });
});

describe("pencilcheck/node", () => {
  test.each([1, 2])("checkRecords keeps the order with %i job(s)", async (jobs) => {
    expect((await collect(checkRecords(many(40_000), { jobs }))).map(outcomeOf).join()).toBe(expectedOf(40_000).join());
  });

  test("checkJsonLines puts lines together that were cut anywhere", async () => {
    const bytes = Buffer.from(line({ id: "é", puzzle }) + line({ id: "字", puzzle }).trim());
    expect(await collect(checkJsonLines(range(bytes.length).map((i) => bytes.subarray(i, i + 1))))).toMatchObject([
      { id: "é" },
      { id: "字" },
    ]);
  });

  test("it reads only a little ahead, and closes the source when the reader stops", async () => {
    const source = { produced: 0, isClosed: false };
    function* endless() {
      try {
        for (;;) yield { id: source.produced++, puzzle: parse(EXAMPLE) };
      } finally {
        source.isClosed = true;
      }
    }
    for await (const result of checkRecords(endless(), { jobs: 2 })) {
      expect(result).toMatchObject({ id: 0, complete: true });
      await sleep(500);
      break;
    }
    await sleep(100);
    expect(source.produced).toBeLessThan(5000);
    expect(source.isClosed).toBe(true);
  });

  test("a record need not wait for the next, and a failing source fails after its records", async () => {
    const seen = [];
    async function* source() {
      yield { id: 1, puzzle };
      while (seen.length === 0) await sleep(5);
      yield { id: 2, puzzle };
      throw new Error("the source broke");
    }
    const run = async () => {
      for await (const { id } of checkRecords(source())) seen.push(id);
    };
    await expect(run()).rejects.toThrow("the source broke");
    expect(seen).toEqual([1, 2]);
  });

  test("the records of a worker that dies are reported", async () => {
    const worker = join(scratch({ "dying.mjs": "export default (task) => task && process.exit(1);" }), "dying.mjs");
    const threads = new Threads(2, 15, () => worker);
    const chunks = await collect(splitLines([line({ id: "a", puzzle }) + line({ id: "b", puzzle })], 1000));
    const run = async () => (await threads.run({ chunk: chunks[0], options: {}, asText: false })).results;
    let results = await run();
    // Until the worker is ready, this thread does the work.
    for (; !results[0].error; results = await run()) await sleep(20);
    await threads.close();
    expect(results).toMatchObject([
      { id: "a", line: 1, code: "worker-died" },
      { id: "b", line: 2, code: "worker-died" },
    ]);
  });
});
