import { execSync, spawnSync } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { genres } from "pencilcheck";
import { publint } from "publint";
import { expect, test } from "vitest";
import { bundle } from "../scripts/bundle.js";
import { scratch } from "./support/cli.js";
import { EXAMPLE, ROOT, readText } from "./support/fixtures.js";

const USE = `
  const own = core.createChecker([kuroclone]);
  const text = ${JSON.stringify(EXAMPLE)};
  let isSameError = false;
  try { own.parse("") } catch (error) { isSameError = error instanceof main.PuzzleFormatError }
  (async () => {
    let streamed = 0;
    for await (const result of node.checkRecords(Array(20000).fill({ puzzle: text }), { jobs: 2 })) streamed += Number("complete" in result && result.complete);
    console.log(main.check(text).complete, own.check(text).complete, svg.toSvg(main.parse(text)).slice(0, 4), isSameError, streamed);
  })();`;
const ENTRIES = { main: "pencilcheck", core: "pencilcheck/core", svg: "pencilcheck/svg", node: "pencilcheck/node" };
const IMPORTS = `${Object.entries(ENTRIES)
  .map(([name, id]) => `import * as ${name} from "${id}";`)
  .join("\n")}
  import { kuroclone } from "pencilcheck/genres/kuroclone";`;
const REQUIRES = `${Object.entries(ENTRIES)
  .map(([name, id]) => `const ${name} = require("${id}");`)
  .join("\n")}
  const { kuroclone } = require("pencilcheck/genres/kuroclone");`;

test("the packed package works outside the checkout: ESM, CommonJS, types and the command", async () => {
  const cwd = scratch({
    "a.mjs": IMPORTS + USE,
    "b.cjs": REQUIRES + USE,
    "c.mts": IMPORTS + USE,
    "d.cts": IMPORTS + USE,
    "puzzle.txt": EXAMPLE,
  });
  const installed = join(cwd, "node_modules/pencilcheck");
  const manifest = JSON.parse(readText("package.json"));
  // npm pack would build again, under the feet of the other tests.
  mkdirSync(installed, { recursive: true });
  execSync(`tar -c package.json ${manifest.files.join(" ")} | tar -x -C "${installed}"`, { cwd: ROOT });
  for (const name of Object.keys(manifest.dependencies)) {
    mkdirSync(dirname(join(cwd, "node_modules", name)), { recursive: true });
    symlinkSync(join(ROOT, "node_modules", name), join(cwd, "node_modules", name));
  }
  const run = (...args) => {
    const { stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: "utf8" });
    return stdout + stderr;
  };
  expect([run("a.mjs"), run("b.cjs")]).toEqual(Array(2).fill("true true <svg true 20000\n"));
  expect(run(join(installed, manifest.bin.pencilcheck), "check", "puzzle.txt")).toContain("complete");
  expect(
    run(
      join(ROOT, "node_modules/typescript/bin/tsc"),
      "--noEmit",
      "--strict",
      "--module",
      "nodenext",
      "c.mts",
      "d.cts",
    ),
  ).toBe("");
  expect((await publint({ pkgDir: installed, pack: false, level: "warning" })).messages).toEqual([]);
});

test.each(["kuroclone", "slither"])("a bundle of the core and %s holds no other genre", async (id) => {
  const code = await bundle(
    `export { createChecker } from "pencilcheck/core"; export * from "pencilcheck/genres/${id}";`,
  );
  expect(genres.filter((genre) => code.includes(`"${genre.id}"`)).map((genre) => genre.id)).toEqual([id]);
});

test("the browser entries need no dependency and no Node API", async () => {
  const code = await bundle(
    `export * from "pencilcheck"; export * as core from "pencilcheck/core"; export * from "pencilcheck/svg";`,
  );
  expect(code).not.toMatch(/\b(import|require)\b[ (]*"|\bprocess\.|\bBuffer\./);
});
