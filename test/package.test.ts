import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { build } from "esbuild";
import * as source from "pencilcheck";
import { genres } from "pencilcheck";
import { publint } from "publint";
import { describe, expect, test } from "vitest";
import { bundle } from "../scripts/bundle.js";
import { scratch } from "./support/cli.js";
import { EXAMPLE, ROOT, boardsOf, ifWritable } from "./support/fixtures.js";
import { install, manifest, packageIn, runNode } from "./support/installed.js";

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

/** A small genre, as TypeScript or JavaScript, where `p` is the vocabulary. */
const GENRE = `
  const own = p.defineGenre({
    id: "no-2x2",
    text: {
      names: { en: "No 2x2", ja: "2×2なし" },
      description: { en: "Each number is the size of its block, and no block fills a square.", ja: "数字はブロックのマス数です。" },
      messages: { square: ["A square is shaded."], size: ["A block has the wrong size."] },
    },
    layout: [p.numbers, p.shading],
    rules: { square: p.no2x2(p.shaded), size: p.everyClue(p.regionSize(p.regionsOf(p.shaded))) },
  });`;
const GENRE_MODULE = `import { createChecker } from "pencilcheck/core";
  import * as p from "pencilcheck/vocabulary";${GENRE}
  const checker = createChecker([own]);`;

const typeErrors = (cwd, ...files) =>
  runNode(cwd, join(ROOT, "node_modules/typescript/bin/tsc"), "--noEmit", "--strict", "--module", "nodenext", ...files);

/** What a module prints, in a folder that has the package. */
const outputOf = (script) => runNode(install(scratch({ "main.mjs": script })), "main.mjs");

describe("the packed package", () => {
  test("works outside the checkout: ESM, CommonJS and the command", async () => {
    const cwd = install(scratch({ "a.mjs": IMPORTS + USE, "b.cjs": REQUIRES + USE, "puzzle.txt": EXAMPLE }));
    expect([runNode(cwd, "a.mjs"), runNode(cwd, "b.cjs")]).toEqual(Array(2).fill("true true <svg true 20000\n"));
    expect(runNode(cwd, join(packageIn(cwd), manifest.bin.pencilcheck), "check", "puzzle.txt")).toContain("complete");
    expect((await publint({ pkgDir: packageIn(cwd), pack: false, level: "warning" })).messages).toEqual([]);
  });

  test.each([
    ["its use", IMPORTS + USE],
    ["a genre", GENRE_MODULE],
  ])("has types for %s, in both module formats", (_, source) => {
    expect(typeErrors(install(scratch({ "a.mts": source, "b.cts": source })), "a.mts", "b.cts")).toBe("");
  });

  test("holds every file that its README links to", () => {
    const folder = packageIn(install(scratch()));
    const links = readFileSync(join(folder, "README.md"), "utf8").matchAll(/\]\((?!https?:|#)([^)#]+)/g);
    const targets = [...links].map(([, target]) => target);
    expect(targets).toContain("docs/api.md");
    expect(targets.filter((target) => !existsSync(join(folder, target)))).toEqual([]);
  });

  test("prints little for an uncaught error", () => {
    const call = 'check("pzprv3/nurikabe/1/1/x/")';
    const cwd = install(
      scratch({ "a.mjs": `(await import("pencilcheck")).${call}`, "b.cjs": `require("pencilcheck").${call}` }),
    );
    for (const output of [runNode(cwd, "a.mjs"), runNode(cwd, "b.cjs")]) {
      expect(output).toMatch(/PuzzleFormatError.*"x"/);
      expect(Buffer.byteLength(output.replaceAll(cwd, ""))).toBeLessThan(2048);
    }
  });

  test("takes a genre whose id has digits and hyphens", () => {
    const output = outputOf(`${GENRE_MODULE}
      const board = checker.parse("https://puzz.link/p?no-2x2/2/2/3i");
      const verdicts = [["##", "#."], ["##", "##"]].map((answer) => checker.check(checker.toFile(board), { answer }));
      console.log(checker.toUrl(board), ...verdicts.map(({ genre, failcode }) => genre + " " + failcode));`);
    expect(output).toBe("https://puzz.link/p?no-2x2/2/2/3i no-2x2 null no-2x2 square\n");
  });

  test.each(["mjs", "js"])("index.%s defines a genre at its first use, and gives all as `genres`", (extension) => {
    // Defining a genre starts with a test of its id against a pattern, which is all that shows from outside.
    const output = outputOf(`
      const ids = ${JSON.stringify(genres.map(({ id }) => id))};
      const defined = [];
      const { test } = RegExp.prototype;
      RegExp.prototype.test = function (text) {
        if (ids.includes(text) && test.call(this, "a-1") && !test.call(this, "A")) defined.push(text);
        return test.call(this, text);
      };
      const { check, genres } = await import(import.meta.resolve("pencilcheck").replace(/\\w+$/, "${extension}"));
      const atImport = [...defined];
      for (const link of ["akari/1/1/g", "akari/2/1/h"]) check(link);
      const inUse = [...defined];
      console.log(JSON.stringify({ atImport, inUse, listed: genres.map(({ id }) => id), atEnd: defined.sort() }));`);
    const ids = genres.map(({ id }) => id);
    expect(JSON.parse(output)).toEqual({ atImport: [], inUse: ["lightup"], listed: ids, atEnd: ids });
  });
});

describe.each([
  ["CommonJS", "ESM", "[esm, cjs]"],
  ["ESM", "CommonJS", "[cjs, esm]"],
])("things from %s in a checker from %s", (_from, _into, order) => {
  const BOTH = `import { createRequire } from "node:module";
    const copyBy = async (load) => ({
      main: await load("pencilcheck"),
      core: await load("pencilcheck/core"),
      p: await load("pencilcheck/vocabulary"),
      genre: (await load("pencilcheck/genres/nurikabe")).nurikabe,
    });
    // As a bundler would: in Node both ways lead to one copy.
    const asModule = (name) => import(import.meta.resolve(name).replace(/mjs$/, "js"));
    const [esm, cjs] = [await copyBy(asModule), await copyBy(createRequire(import.meta.url))];
    const [{ main, core, p, genre }, other] = ${order};
    const thrownBy = (action) => { try { action() } catch (error) { return error } };`;
  const MIXTURES = {
    "a genre": "core.createChecker([other.genre])",
    "a genre for createBoard": "main.createBoard(other.genre, { cols: 1, rows: 1 })",
    "a genre, spread into defineGenre": 'core.defineGenre({ ...other.genre, id: "copy" })',
    "a rule": "checkWith(other.p.no2x2(other.p.shaded))",
    "a rule over our facts": "checkWith(other.p.no2x2(p.shaded))",
    "a fact": "checkWith(p.no2x2(other.p.shaded))",
    "a fact in a plain rule": "checkWith((scene, report) => report.cells(other.p.shaded(scene)))",
  };

  test("are refused, with the cause", () => {
    const output = outputOf(`${BOTH}
      const checkWith = (rule) =>
        core.createChecker([core.defineGenre({ ...genre, rules: [[core.cs2x2, rule]] })]).check("nurikabe/2/2/j");
      const errors = { ${Object.entries(MIXTURES).map(([name, code]) => `"${name}": String(thrownBy(() => ${code}))`)} };
      console.log(JSON.stringify(errors));`);
    const cause = expect.stringMatching(/^TypeError: .*another copy of pencilcheck.*import or require/);
    expect(JSON.parse(output)).toEqual(Object.fromEntries(Object.keys(MIXTURES).map((name) => [name, cause])));
  });

  test("are still a PuzzleFormatError", () => {
    const output = outputOf(`${BOTH}
      const errors = [thrownBy(() => other.main.parse("")), new Error("other")];
      console.log(main.PuzzleFormatError === other.main.PuzzleFormatError, ...errors.map((error) => error instanceof main.PuzzleFormatError));`);
    expect(output).toBe("false true false\n");
  });
});

test.each(["../dist/index.js", "../dist/index.mjs"])("%s has the texts of the source", async (path) => {
  const textsOf = ({ genres: all, message }) =>
    all.map(({ id, names, description, flags, codes }) => [
      [id, names, description, flags],
      codes.map((code) => ["en", "ja"].map((lang) => [message(code, { genre: id, lang }), message(code, { lang })])),
    ]);
  expect(textsOf(await import(path))).toEqual(textsOf(source));
});

test.each(["../dist/index.js", "../dist/index.mjs"])("%s does in every genre what the source does", async (path) => {
  const built = await import(path);
  const outcomesOf = ({ check, conflicts, parse, toFile, toUrl, toText, answerOf, withAids }, puzzle) => {
    const board = parse(puzzle);
    const written = [toFile, toUrl, toText, answerOf, withAids].map((write) => ifWritable(() => write(board)));
    return [check(puzzle, { all: true, explain: true }), check(board), conflicts(board), written];
  };
  for (const { id } of genres) {
    const { solved, byCode } = boardsOf(id);
    for (const puzzle of [solved[0], ...Object.values(byCode).map((found) => found.puzzle)])
      expect(outcomesOf(built, puzzle), id).toEqual(outcomesOf(source, puzzle));
  }
});

test("a bundle for Node works wherever it is put, also with conditions of its own", async () => {
  const cwd = install(
    scratch({ "main.mjs": `import { check } from "pencilcheck"; console.log(check("akari/1/1/g").failcode);` }),
  );
  for (const conditions of [undefined, ["production"]]) {
    const outfile = join(scratch(), "bundle.mjs");
    await build({
      entryPoints: [join(cwd, "main.mjs")],
      bundle: true,
      platform: "node",
      format: "esm",
      conditions,
      outfile,
    });
    expect(runNode(dirname(outfile), outfile)).toBe("ceDark\n");
  }
});

const genresIn = (code) => genres.map(({ id }) => id).filter((id) => code.includes(`"${id}"`));

test("a bundle of `label` from the main entry holds no genre", async () => {
  expect(genresIn(await bundle(`export { label } from "pencilcheck";`))).toEqual([]);
  expect(genresIn(await bundle(`export { check } from "pencilcheck";`))).toHaveLength(genres.length);
});

test.each(["kuroclone", "slither"])("a bundle of the core and %s holds no other genre", async (id) => {
  const code = await bundle(
    `export { createChecker } from "pencilcheck/core"; export * from "pencilcheck/genres/${id}";`,
  );
  expect(genresIn(code)).toEqual([id]);
});

test("the browser entries need no dependency and no Node API", async () => {
  const code = await bundle(
    `export * from "pencilcheck"; export * as core from "pencilcheck/core"; export * from "pencilcheck/svg";`,
  );
  expect(code).not.toMatch(/\b(import|require)\b[ (]*"|\bprocess\.|\bBuffer\./);
});
