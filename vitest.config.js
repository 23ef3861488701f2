import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { genreFiles } from "./scripts/genre-files.js";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

const ENTRIES = {
  "": "index",
  "/core": "core",
  "/lazy": "lazy",
  "/vocabulary": "vocabulary",
  "/svg": "svg/index",
  "/node": "node/index",
  ...Object.fromEntries(genreFiles().map((genre) => [`/genres/${genre.id}`, genre.path])),
};

/** The public names lead to the source, and so do the compiled modules that the benchmarks' helpers import. */
const source = [
  ...Object.entries(ENTRIES).map(([name, file]) => ({
    find: new RegExp(`^pencilcheck${name}$`),
    replacement: path(`src/${file}.ts`),
  })),
  { find: /^\.\.\/build\/js\/(.*)\.js$/, replacement: `${path("src")}/$1.ts` },
];

const shared = {
  testTimeout: 180_000,
  hookTimeout: 180_000,
  // Otherwise every file would load every genre again.
  isolate: false,
  server: { deps: { external: [/\/dist\//] } },
};

export default defineConfig({
  test: {
    maxWorkers: "100%",
    projects: [
      { resolve: { alias: source }, test: { ...shared, name: "release", include: ["test/**/*.test.ts"] } },
      // The same properties again, on kernels that assert, start from junk memory and guard each block's end.
      {
        resolve: { alias: [...source, { find: "./wasm.generated.js", replacement: path("build/wasm.checked.js") }] },
        test: { ...shared, name: "checked", include: ["test/properties/*.test.ts"], env: { WASM_BUILD: "checked" } },
      },
    ],
  },
});
