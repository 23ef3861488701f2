// Bundles the fuzzer of test/support/fuzz with the source and the wasm with assertions, and runs it.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { InvalidArgumentError, program } from "commander";
import { build } from "esbuild";
import { ROOT } from "../bench/boards.js";
import { genreFiles } from "./genre-files.js";

const wholeFrom = (least) => (text) => {
  if (/^\d+$/.test(text) && +text >= least) return +text;
  throw new InvalidArgumentError(`It must be a whole number from ${least}.`);
};

function genreIds(text) {
  const [ids, known] = [text.split(","), genreFiles().map(({ id }) => id)];
  const unknown = ids.find((id) => !known.includes(id));
  if (unknown !== undefined) throw new InvalidArgumentError(`No genre has the id "${unknown}".`);
  return ids;
}

const options = program
  .name("npm run fuzz --")
  .description("Puts faulty files, URLs, answers, moves and JSON boards through the genres.")
  .option("--rounds <count>", "inputs for each genre; a single one is printed", wholeFrom(1), 30_000)
  .option("--seed <number>", "another seed gives other inputs", wholeFrom(0), 1)
  .option("--genres <ids>", "with commas between them (default: all)", genreIds)
  .option("--from <round>", "the first round, to replay a fault", wholeFrom(0), 0)
  .parse()
  .opts();

const REDIRECTS = [
  [/^pencilcheck$/, "src/index.ts"],
  [/\/wasm\.generated\.js$/, "build/wasm.checked.js"],
  [/\/build\/js\/cli\/generators\/random\.js$/, "src/cli/generators/random.ts"],
];

function setup({ onResolve }) {
  for (const [filter, path] of REDIRECTS) onResolve({ filter }, () => ({ path: join(ROOT, path) }));
}

// One folder deep, as bench/boards.js is, which finds the test boards from where it lies.
const outfile = join(ROOT, "build/fuzz.js");
await build({
  entryPoints: [join(ROOT, "test/support/fuzz/long-run.ts")],
  outfile,
  bundle: true,
  format: "esm",
  platform: "node",
  plugins: [{ name: "checked source", setup }],
});
const { longRun } = await import(pathToFileURL(outfile));
if (!longRun(options)) process.exitCode = 1;
