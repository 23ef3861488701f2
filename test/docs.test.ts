import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, existsSync, readdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { check, fromJson } from "pencilcheck";
import * as vocabulary from "pencilcheck/vocabulary";
import { expect, test } from "vitest";
import { genreDocs } from "../scripts/genre-docs.js";
import { CLI, isInstalled, scratch } from "./support/cli.js";
import { ROOT, blocksOf, examplesIn, readText } from "./support/fixtures.js";

const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

test("the pages of the genres are current; if not, run `npm run docs`", () => {
  const written = ["docs/genres.md", ...readdirSync(join(ROOT, "docs/genres")).map((name) => `docs/genres/${name}`)];
  expect(Object.fromEntries(written.map((page) => [page, readText(page)]))).toEqual(genreDocs());
});

// A page's `js` blocks are one program. A statement that ends in `// → value` must have that value.
test.each(PAGES)("%s: its examples run and its links lead somewhere", (page) => {
  const text = readText(page);
  const program = examplesIn(page, "js")
    .join("\n")
    .replace(/^(\S.*); \/\/ → (.*)$/gm, "deepStrictEqual($1, $2);");
  const input = `import { deepStrictEqual } from "node:assert";\n${program}`;
  expect(program).not.toContain("// →");
  expect(spawnSync(process.execPath, ["--input-type=module"], { input, cwd: ROOT, encoding: "utf8" })).toMatchObject({
    status: 0,
    stderr: "",
  });
  for (const [, target] of text.matchAll(/\]\((?!https?:|#)([^)#]+)/g))
    expect(existsSync(join(ROOT, dirname(page), target)), target).toBe(true);
});

const COMMANDS = PAGES.flatMap((page) =>
  blocksOf(page).flatMap(({ language, code }, i, all) =>
    // The tests would start themselves.
    language === "sh" && !code.includes("npm test")
      ? [[page, code.replace("npm ci && ", "").trim(), all[i + 1]?.language === "text" ? all[i + 1].code : ""]]
      : [],
  ),
);

test.for(COMMANDS)("%s: %s", ([, commands, output], { skip }) => {
  skip(["parallel", "python3"].some((program) => commands.startsWith(program) && !isInstalled(program)));
  const cwd = scratch({ "bin/pencilcheck": `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"` });
  chmodSync(join(cwd, "bin/pencilcheck"), 0o755);
  cpSync(join(ROOT, "examples"), join(cwd, "examples"), { recursive: true });
  symlinkSync(join(ROOT, "dist"), join(cwd, "dist"));
  const env = { ...process.env, PATH: `${join(cwd, "bin")}:${process.env.PATH}` };
  const runs = commands.split("\n").map((command) => spawnSync("sh", ["-c", command], { cwd, env, encoding: "utf8" }));
  // 1 is a wrong answer.
  expect(runs.filter(({ status }) => status !== 0 && status !== 1)).toEqual([]);
  expect(runs.map(({ stderr }) => stderr).join()).not.toMatch(/pencilcheck:|Error/);
  expect(runs.map(({ stdout }) => stdout).join("")).toMatch(output || /\S/);
});

test("the board in JSON reads", () => {
  expect(check(fromJson(examplesIn("docs/formats.md", "json")[0])).complete).toBe(true);
});

test("no example goes untested", () => {
  // The playground's tests run the html, and types.test.ts and workerd.test.ts the TypeScript.
  const others = PAGES.flatMap((page) => blocksOf(page).map(({ language }) => `${page} ${language}`));
  expect(others.filter((name) => !/ (js|sh|text)$/.test(name)).sort()).toEqual(
    ["api.md ts", "embedding.md html", "embedding.md html", "embedding.md ts", "formats.md json"].map(
      (name) => `docs/${name}`,
    ),
  );
});

test("the docs name everything that the vocabulary exports", () => {
  const text = PAGES.map(readText).join("\n");
  expect(Object.keys(vocabulary).filter((name) => !new RegExp(`\`${name}\\b`).test(text))).toEqual([]);
});
