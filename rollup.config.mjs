import { readFileSync, readdirSync, rmSync } from "node:fs";
import terser from "@rollup/plugin-terser";
import typescript from "@rollup/plugin-typescript";

const genreIds = readdirSync("src/genres")
  .filter((name) => name.endsWith(".ts") && name !== "index.ts")
  .map((name) => name.slice(0, -3));

const LIBRARY = { index: "index", core: "core", svg: "svg/index", node: "node/index" };
const PROGRAMS = { cli: "cli/main", worker: "node/worker" };
const GENRES = Object.fromEntries(genreIds.map((id) => [`genres/${id}`, `genres/${id}`]));

const isDependency = (id) => !/^[./\0]|^src|^build|^[A-Z]:/.test(id);
const compiled = (entries) =>
  Object.fromEntries(Object.entries(entries).map(([name, path]) => [name, `build/js/${path}.js`]));

/** Each module format needs declarations of its own. */
const declarations = {
  name: "declarations",
  generateBundle() {
    for (const name of readdirSync("build/js", { recursive: true }).filter((file) => file.endsWith(".d.ts"))) {
      const source = readFileSync(`build/js/${name}`, "utf8");
      const fileName = `types/${name.replaceAll("\\", "/")}`;
      this.emitFile({ type: "asset", fileName, source });
      this.emitFile({
        type: "asset",
        fileName: fileName.replace(/ts$/, "cts"),
        source: source.replaceAll('.js"', '.cjs"'),
      });
    }
  },
};

/** A genre's own entry holds that genre alone, and takes the rest from `pencilcheck/core`. */
const coreStaysOutside = (format) => ({
  name: "core-stays-outside",
  resolveId: (id) => (id === "../core.js" ? { id: format === "es" ? id : "../core.cjs", external: true } : null),
});

function output(format, options) {
  const extension = format === "es" ? "js" : "cjs";
  return {
    dir: "dist",
    format,
    entryFileNames: `[name].${extension}`,
    chunkFileNames: `[name].${extension}`,
    generatedCode: "es2015",
    hoistTransitiveImports: false,
    // Minified code loads faster. The annotations let users' bundlers drop what they do not use.
    plugins: [
      terser({
        module: format === "es",
        toplevel: true,
        keep_classnames: /Error$/,
        format: { preserve_annotations: true, ascii_only: true },
      }),
    ],
    ...options,
  };
}

// Few files load fastest: all that the entries share is one chunk, and the main entry holds every genre.
function manualChunks(id) {
  if (/build\/js\/(board|checker|engine|facts|formats|messages|rules)\//.test(id.replaceAll("\\", "/")))
    return "shared";
}

for (const folder of ["dist", "build/js"]) rmSync(folder, { recursive: true, force: true });

export default [
  {
    input: Object.values({ ...LIBRARY, ...PROGRAMS, ...GENRES }).map((path) => `src/${path}.ts`),
    external: isDependency,
    treeshake: false,
    makeAbsoluteExternalsRelative: false,
    plugins: [coreStaysOutside("es"), typescript({ outDir: "build/js", declaration: true, noEmitOnError: true })],
    output: { dir: "build/js", preserveModules: true, preserveModulesRoot: "src" },
  },
  {
    input: compiled({ ...LIBRARY, ...PROGRAMS }),
    external: isDependency,
    treeshake: { moduleSideEffects: false },
    plugins: [declarations],
    output: output("es", { manualChunks, banner: ({ name }) => (name === "cli" ? "#!/usr/bin/env node" : "") }),
  },
  {
    input: compiled(LIBRARY),
    external: isDependency,
    treeshake: { moduleSideEffects: false },
    output: output("cjs", { manualChunks }),
  },
  ...["es", "cjs"].map((format) => ({
    input: compiled(GENRES),
    makeAbsoluteExternalsRelative: false,
    plugins: [coreStaysOutside(format)],
    output: output(format),
  })),
];
