// Verdicts from a library that has seen no other board.
import { buildSync } from "esbuild";
import { genreFiles } from "../../scripts/genre-files.js";
import { ROOT } from "./fixtures.js";

const loaders = genreFiles().map(({ id, path, name }) => `"${id}": () => require("./src/${path}.ts").${name}`);
const contents = `import { createChecker } from "./src/core.ts";
  export const checkerOf = (id) => createChecker([{ ${loaders.join()} }[id]()]);`;
const { outputFiles } = buildSync({
  stdin: { contents, resolveDir: ROOT },
  bundle: true,
  globalName: "library",
  write: false,
});

/** The source is compiled once. Each call starts the core, its wasm and one genre afresh. */
const start = new Function(`${outputFiles[0].text}; return library;`);

export const checkAlone = (id, puzzle, options) => start().checkerOf(id).check(puzzle, options);
