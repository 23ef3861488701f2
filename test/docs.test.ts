import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import * as vocabulary from "pencilcheck/vocabulary";
import { expect, test } from "vitest";
import { genreDocs } from "../scripts/genre-docs.js";
import { ROOT, readText } from "./support/fixtures.js";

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
  const blocks = [...text.matchAll(/^```js\n([^]*?)^```/gm)].map(([, block]) => block);
  const program = blocks.join("\n").replace(/^(\S.*); \/\/ → (.*)$/gm, "deepStrictEqual($1, $2);");
  const input = `import { deepStrictEqual } from "node:assert";\n${program}`;
  expect(program).not.toContain("// →");
  expect(spawnSync(process.execPath, ["--input-type=module"], { input, cwd: ROOT, encoding: "utf8" })).toMatchObject({
    status: 0,
    stderr: "",
  });
  for (const [, target] of text.matchAll(/\]\((?!https?:|#)([^)#]+)/g))
    expect(existsSync(join(ROOT, dirname(page), target)), target).toBe(true);
});

test("the docs name everything that the vocabulary exports", () => {
  const text = PAGES.map(readText).join("\n");
  expect(Object.keys(vocabulary).filter((name) => !new RegExp(`\`${name}\\b`).test(text))).toEqual([]);
});
