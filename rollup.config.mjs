import { readFileSync, readdirSync, rmSync } from "node:fs";
import typescript from "@rollup/plugin-typescript";
import { minify } from "terser";
import { genreFiles } from "./scripts/genre-files.js";
import { SHARED_FAMILY_MODULE, lazyGenres } from "./scripts/lazy-genres.js";

const genres = genreFiles();

const LIBRARY = {
  index: "index",
  core: "core",
  vocabulary: "vocabulary",
  svg: "svg/index",
  node: "node/index",
  ...Object.fromEntries(genres.map(({ id, path }) => [`genres/${id}`, path])),
};
// The threads find the worker beside their own file, so these stay in the top folder.
const PROGRAMS = { cli: "cli/main", worker: "node/worker" };

const isDependency = (id) => !/^[./\0]|^src|^build|^[A-Z]:/.test(id);
const compiled = (entries) =>
  Object.fromEntries(Object.entries(entries).map(([name, path]) => [name, `build/js/${path}.js`]));

/** Each module format needs declarations of its own. */
const declarations = {
  name: "declarations",
  generateBundle() {
    const emit = (path, source) => {
      this.emitFile({ type: "asset", fileName: `types/${path}.d.ts`, source });
      this.emitFile({ type: "asset", fileName: `types/${path}.d.cts`, source: source.replaceAll('.js"', '.cjs"') });
    };
    const ownFiles = new Set(genres.flatMap(({ path }) => [path, `${path}.text`]));
    for (const file of readdirSync("build/js", { recursive: true }).filter((name) => name.endsWith(".d.ts"))) {
      const path = file.replaceAll("\\", "/").slice(0, -".d.ts".length);
      if (!ownFiles.has(path) && !path.startsWith("cli/")) emit(path, readFileSync(`build/js/${file}`, "utf8"));
    }
    for (const { id, name } of genres)
      emit(`genres/${id}`, `export declare const ${name}: import("../checker/genre.js").Genre;\n`);
  },
};

/** Minified code loads faster. All files are done in this one process: most are too small to repay a worker. */
const minified = {
  name: "minified",
  renderChunk: (code, _chunk, { format }) =>
    minify(code, {
      module: format === "es",
      toplevel: true,
      keep_classnames: /Error$/,
      // The annotations let users' bundlers drop what they do not use. Node prints the line of an uncaught error.
      format: { preserve_annotations: true, ascii_only: true, max_line_len: 300 },
    }),
};

// Few files load fastest: all that the entries share is one chunk, and the main entry holds every genre.
function manualChunks(id) {
  const SHARED = /build\/js\/(board|checker|compat|engine|facts|formats|layouts|measures|messages|rules)\//;
  if (SHARED.test(id.replaceAll("\\", "/")) || id.includes(SHARED_FAMILY_MODULE)) return "shared";
}

function bundle(format, entries, plugins) {
  const fileNames = `[name].${format === "es" ? "js" : "cjs"}`;
  return {
    input: compiled(entries),
    external: isDependency,
    treeshake: { moduleSideEffects: false },
    plugins: [lazyGenres("build/js"), ...plugins],
    output: {
      dir: "dist",
      format,
      entryFileNames: fileNames,
      chunkFileNames: fileNames,
      generatedCode: "es2015",
      hoistTransitiveImports: false,
      manualChunks,
      banner: ({ name }) => (name === "cli" ? "#!/usr/bin/env node" : ""),
      plugins: [minified],
    },
  };
}

for (const folder of ["dist", "build/js"]) rmSync(folder, { recursive: true, force: true });

export default [
  {
    input: Object.values({ ...LIBRARY, ...PROGRAMS }).map((path) => `src/${path}.ts`),
    external: isDependency,
    treeshake: false,
    plugins: [typescript({ outDir: "build/js", declaration: true, noEmitOnError: true })],
    output: { dir: "build/js", preserveModules: true, preserveModulesRoot: "src" },
  },
  bundle("es", { ...LIBRARY, ...PROGRAMS }, [declarations]),
  bundle("cjs", LIBRARY, []),
];
