// pencilcheck/node with sources that reuse what they hand over, with unusual ids, and where workers cannot run.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { buildSync } from "esbuild";
import { createBoard, parse } from "pencilcheck";
import { describe, expect, test } from "vitest";
import { range } from "../bench/random.js";
// Workers start only beside the built package.
import { checkJsonLines, checkRecords } from "../dist/node.js";
import { jsonLines, pencilcheck, scratch } from "./support/cli.js";
import { ROOT } from "./support/fixtures.js";
import { RIGHT, WRONG, collect, line, nested, puzzle } from "./support/records.js";

const bitsOf = (rows) => [...rows.join("")].map((symbol) => Number(symbol === "#"));
const withId = (id) => `{"id":${id},"puzzle":"${puzzle}","answer":${JSON.stringify(RIGHT)}}\n`;

/** Pauses on the way, so that a worker starts and takes part. */
async function* slowly(count, make) {
  for (let i = 0; i < count; i++) {
    if (i === 100) await sleep(700);
    yield make(i);
  }
}

describe.each([1, 2])("with %i job(s), a source may refill", (jobs) => {
  class Sheet {
    #rows;
    set shading(rows) {
      this.#rows = rows;
    }
    get puzzle() {
      return puzzle;
    }
    get answer() {
      return this.#rows;
    }
  }
  class OwnBoard {}
  /** An island of one cell, which is right if the next is shaded. */
  function largeBoard() {
    const board = createBoard("nurikabe", { cols: 1100, rows: 1 });
    Object.values(board.planes)[0].values[0] = 1;
    board.planes.shading.values.fill(1, 1);
    return board;
  }
  const refillLargeBoard = (board) => (rows) => ((board.planes.shading.values[1] = rows === RIGHT), { puzzle: board });
  const refillBoard = (board) => (rows) => (board.planes.shading.values.set(bitsOf(rows)), { puzzle: board });
  const refillBytes = (answer) => (rows) => (answer.set(bitsOf(rows)), { puzzle, answer });
  const [record, sheet, parts] = [{ puzzle }, new Sheet(), { shading: [[], []] }];

  test.each([
    ["a Uint8Array", refillBytes(new Uint8Array(6))],
    ["a Buffer", refillBytes(Buffer.alloc(6))],
    ["shared memory", refillBytes(new Uint8Array(new SharedArrayBuffer(6)))],
    ["a Board", refillBoard(parse(puzzle))],
    ["a large Board", refillLargeBoard(largeBoard())],
    ["a Board of its own class", refillLargeBoard(Object.assign(new OwnBoard(), largeBoard()))],
    ["the record", (answer) => Object.assign(record, { answer })],
    ["a record with getters", (shading) => Object.assign(sheet, { shading })],
    [
      "nested rows",
      (rows) => (rows.forEach((row, y) => parts.shading[y].splice(0, 3, ...row)), { puzzle, answer: parts }),
    ],
  ])("%s", async (_, refill) => {
    const source = slowly(1000, (i) => refill(i % 3 ? WRONG : RIGHT));
    const results = await collect(checkRecords(source, { jobs }));
    expect(results.map(({ complete }) => complete)).toEqual(range(1000).map((i) => i % 3 === 0));
  });

  test("an id", async () => {
    const id = { path: [0] };
    const source = slowly(1000, (i) => ((id.path[0] = i), { id, puzzle }));
    const results = await collect(checkRecords(source, { jobs }));
    expect(results.map((result) => result.id)).toEqual(range(1000).map((i) => ({ path: [i] })));
  });
});

test("two runs at once may share what they refill, and an array may hold promises", async () => {
  const answer = new Uint8Array(6);
  function* always(rows) {
    for (let i = 0; i < 200; i++) yield (answer.set(bitsOf(rows)), { puzzle, answer });
  }
  const runs = await Promise.all([RIGHT, WRONG].map((rows) => collect(checkRecords(always(rows)))));
  expect(runs.map((results) => results.filter(({ complete }) => complete).length)).toEqual([200, 0]);
  expect(await collect(checkRecords([Promise.resolve({ puzzle, answer: RIGHT })]))).toMatchObject([{ complete: true }]);
});

test("checkJsonLines takes a piece's bytes when it gets them", async () => {
  const bytes = Buffer.from(`${withId(1).repeat(10_000)}${withId(2).trim()}`);
  const ids = [];
  for await (const { id } of checkJsonLines([bytes], { jobs: 1 })) {
    bytes.fill(0);
    ids.push(id);
  }
  expect(ids).toEqual([...Array(10_000).fill(1), 2]);
});

test("text may be cut anywhere, and half a surrogate pair is kept", async () => {
  const ids = ["a😀😀", "\ud83d", "\ude00"];
  const text = ids.map((id) => withId(`"${id}"`)).join("");
  expect((await collect(checkJsonLines(text.split("")))).map(({ id }) => id)).toEqual(ids);
  expect(await collect(checkJsonLines([withId(1), "\ud83d"]))).toMatchObject([{ id: 1 }, { code: "bad-record" }]);
});

test("a piece that is neither bytes nor text is refused", async () => {
  await expect(collect(checkJsonLines([{ puzzle }]))).rejects.toThrow(/Uint8Array or a string, not an object/);
});

test.each([
  [checkRecords, { puzzle, answer: WRONG }],
  [checkJsonLines, line({ puzzle, answer: WRONG })],
])("options are read at the call, and null is none: %o", async (checkAll, item) => {
  const options = { locate: true };
  const results = checkAll([item], options);
  Object.assign(options, { locate: false, maxCells: 1 });
  expect(await collect(results)).toMatchObject([{ failures: [{ cells: [5] }] }]);
  expect(await collect(checkAll([item], null))).toMatchObject([{ failcode: "bkSizeNe" }]);
});

describe.each([1, 2, 13])("reading ahead with %i job(s)", (jobs) => {
  /** How many items the source is ahead once the first result is taken. */
  async function lead(checkAll, item) {
    let produced = 0;
    function* endless() {
      for (;;) yield (produced++, item);
    }
    const results = checkAll(endless(), { jobs });
    await results.next();
    await sleep(500);
    await results.return();
    return produced - 1;
  }

  test("stays within the documented bounds", async () => {
    expect(await lead(checkRecords, { puzzle })).toBeLessThanOrEqual(1024);
    expect(await lead(checkRecords, { puzzle: parse("nurikabe/300/300") })).toBeLessThanOrEqual(16);
    expect(await lead(checkJsonLines, withId(1).repeat(500))).toBeLessThanOrEqual(16);
  });
});

describe("ids", () => {
  const BIG = "12345678901234567890";

  test("the command echoes an id's own text", () => {
    const ids = [BIG, `[${BIG},{"b":-${BIG},"1":"}\\"\\\\"}]`, "1.0", "-0", "1e400", "1.00000000000000000001", "null"];
    const input = [
      ...ids.map(withId),
      `{"meta":{"id":12345678901234567891},"id":${BIG},"puzzle":"${puzzle}"}\n`,
      `{"id":1,"note":"\\"id\\":3\\\\","puzzle":"id","\\u0069d" : ${BIG} }\n`,
      `{"id": [ 1,\t"a b\u202e"\r]}\n`,
      `{"meta":{"id":2},"id":2.0}\n`,
    ].join("");
    const { stdout } = pencilcheck(["batch"], { input });
    const echoed = [...stdout.matchAll(/^\{"id":(.*?),"(?:genre|line)"/gm)].map((match) => match[1]);
    expect(echoed).toEqual([...ids, BIG, BIG, '[1,"a b\\u202e"]', "2.0"]);
    expect(jsonLines(stdout)).toHaveLength(echoed.length);
  });

  test("checkJsonLines gives a BigInt for an integer that is not safe", async () => {
    const texts = [
      BIG,
      `[-${BIG},"${BIG}",{"__proto__":${BIG}}]`,
      "9007199254740991",
      "9007199254740993",
      "1e21",
      "0.5",
    ];
    expect((await collect(checkJsonLines(texts.map(withId)))).map(({ id }) => id)).toEqual([
      BigInt(BIG),
      [-BigInt(BIG), BIG, { ["__proto__"]: BigInt(BIG) }],
      9007199254740991,
      9007199254740993n,
      1e21,
      0.5,
    ]);
  });

  test("checkRecords returns an id that is no plain data", async () => {
    const loop = {};
    loop.self = loop;
    const ids = [new URL("a:b"), Symbol("id"), () => {}, 5n, loop];
    const results = await collect(checkRecords(ids.map((id) => ({ id, puzzle }))));
    expect(results.map(({ id }) => id)).toEqual(ids);
  });

  test.each([
    [checkJsonLines, (id) => withId(id)],
    [checkRecords, (id) => ({ id: JSON.parse(id), puzzle, answer: RIGHT })],
  ])("one that is nested too deeply fails alone: %o", async (checkAll, itemOf) => {
    const depths = { 200: 1000, 400: 1001, 600: 5000, 800: 100_000 };
    const source = slowly(1000, (i) => itemOf(depths[i] ? nested(depths[i]) : `${i}`));
    const results = await collect(checkAll(source, { jobs: 2 }));
    expect(results.filter(({ complete }) => !complete)).toEqual(
      [401, 601, 801].map((place) => ({ line: place, code: "bad-record", error: expect.stringContaining("nested") })),
    );
    expect(results).toHaveLength(1000);
  });
});

describe("workers", () => {
  const APPLICATION = `
    let workers = 0;
    process.on("worker", () => workers++);
    async function* records() {
      for (let id = 0; id < 1000; id++) {
        if (id === 100) await new Promise((resolve) => setTimeout(resolve, 700));
        yield { id, puzzle: "${puzzle}", answer: ${JSON.stringify(RIGHT)} };
      }
    }
    (async () => {
      let complete = 0;
      for await (const result of checkRecords(records(), { jobs: 2 })) complete += result.complete;
      console.log(complete, "complete,", workers, "workers");
    })();`;

  function installed() {
    const cwd = scratch({
      "app.mjs": `import { checkRecords } from "pencilcheck/node";${APPLICATION}`,
      "app.cjs": `const { checkRecords } = require("pencilcheck/node");${APPLICATION}`,
      "out/worker.cjs": 'require("node:fs").writeFileSync("ran", "");',
    });
    mkdirSync(join(cwd, "node_modules"));
    symlinkSync(ROOT, join(cwd, "node_modules/pencilcheck"));
    return cwd;
  }
  const run = (cwd, ...args) => spawnSync(process.execPath, args, { cwd, encoding: "utf8", timeout: 60_000 });

  test.each(["app.mjs", "app.cjs"])("start for an installed package: %s", (file) => {
    expect(run(installed(), file)).toMatchObject({ status: 0, stdout: "1000 complete, 1 workers\n" });
  });

  test("are done without where Node forbids them", () => {
    const flag = process.allowedNodeEnvironmentFlags.has("--permission") ? "--permission" : "--experimental-permission";
    expect(run(installed(), flag, "--allow-fs-read=*", "app.mjs")).toMatchObject({
      status: 0,
      stdout: "1000 complete, 0 workers\n",
    });
  });

  test.each([
    ["app.mjs", "esm", "out/app.mjs"],
    ["app.mjs", "cjs", "out/app.cjs"],
    ["app.cjs", "cjs", "out/app.cjs"],
  ])("are done without in a bundle of %s as %s", (entry, format, outfile) => {
    const cwd = installed();
    const options = { bundle: true, platform: "node", logLevel: "error" };
    buildSync({ ...options, absWorkingDir: cwd, entryPoints: [entry], format, outfile });
    expect(run(cwd, outfile)).toMatchObject({ status: 0, stdout: "1000 complete, 0 workers\n", stderr: "" });
    expect(existsSync(join(cwd, "ran"))).toBe(false);
  });
});
