// Bundles the built package as a web page's build would, and fails if it outgrows its budget.
import { gzipSync } from "node:zlib";
import { bundle } from "./bundle.js";

const BUDGETS = [
  {
    name: "core with Kuroclone",
    limit: 65_000,
    source: `import { createChecker } from "pencilcheck/core";
      import { kuroclone } from "pencilcheck/genres/kuroclone";
      export const checker = createChecker([kuroclone]);`,
  },
  { name: "all genres", limit: 300_000, source: `export * from "pencilcheck";` },
];

for (const { name, limit, source } of BUDGETS) {
  const size = gzipSync(await bundle(source), { level: 9 }).length;
  console.log(`${name}: ${size} bytes gzipped, of at most ${limit}${size > limit ? ": TOO LARGE" : ""}`);
  if (size > limit) process.exitCode = 1;
}
