// Run by sections/startup.js, once for each sample.
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

const [how, path, text] = process.argv.slice(2);
const require = createRequire(import.meta.url);

const started = performance.now();
const library = how === "import" ? await import(pathToFileURL(path)) : require(path);
const { complete } = how === "pzprjs" ? new library.Puzzle().open(text).check(true) : library.check(text);
const ms = performance.now() - started;

console.log(JSON.stringify({ complete, ms }));
