import { rmSync } from "node:fs";
import typescript from "@rollup/plugin-typescript";
import { transform } from "esbuild";
import { minify } from "terser";
import { genreFiles } from "./scripts/genre-files.js";
import { SHARED_FAMILY_MODULE, deferredGenres, importedGenres, requiredGenres } from "./scripts/lazy-genres.js";
import { nodeEntries } from "./scripts/node-entries.js";
import { packageFiles } from "./scripts/package-files.js";

const genres = genreFiles();

const LIBRARY = {
  index: "index",
  core: "core",
  lazy: "lazy",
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

/** Node prints the line of an uncaught error. */
const LONGEST_LINE = 300;

// Minified code loads faster. All files are done in this one process: most are too small to repay a worker.
const MINIFIERS = {
  // Only terser keeps the annotations that let users' bundlers drop what they do not use.
  es: (code) =>
    minify(code, {
      module: true,
      format: { preserve_annotations: true, ascii_only: true, max_line_len: LONGEST_LINE },
    }),
  // Here terser would mistake a chunk's variable, in the default value of a parameter, for a local of that name.
  cjs: async (code) =>
    (await transform(code, { minify: true, format: "cjs", platform: "node", lineLimit: LONGEST_LINE })).code,
};

/** Puts these modules, and all that they import, into one chunk. */
const sharing = (pattern) => (id) => (pattern.test(id.replaceAll("\\", "/")) ? "shared" : undefined);

// Over a network few files load fastest, so all that the entries share is one chunk.
const allShared = sharing(
  RegExp(
    `build/js/((board|checker|compat|engine|facts|formats|layouts|measures|messages|rules)/|.*${SHARED_FAMILY_MODULE})`,
  ),
);
// From a disk little code does, so this has only the checker and the words that most genres use.
const mostlyUsed = sharing(
  /build\/js\/(checker\/|layouts\/(declare|clues|answers)|rules\/(every|cells|regions|lines))/,
);

function bundle(format, entries, manualChunks, plugins) {
  const fileNames = `[name].${format === "es" ? "js" : "cjs"}`;
  return {
    input: compiled(entries),
    external: isDependency,
    treeshake: { moduleSideEffects: false },
    plugins: [importedGenres("build/js"), ...plugins],
    output: {
      dir: "dist",
      format,
      entryFileNames: fileNames,
      chunkFileNames: fileNames,
      generatedCode: "es2015",
      dynamicImportInCjs: false,
      // The usual wrapper throws on the inherited fields of piscina's class.
      interop: "esModule",
      hoistTransitiveImports: false,
      manualChunks,
      plugins: [{ name: "minified", renderChunk: MINIFIERS[format] }],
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
  bundle("es", LIBRARY, allShared, [deferredGenres("build/js"), packageFiles("build/js")]),
  bundle("cjs", { ...LIBRARY, ...PROGRAMS }, mostlyUsed, [requiredGenres("build/js"), nodeEntries(LIBRARY)]),
];
