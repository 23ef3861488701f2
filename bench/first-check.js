// Run by sections/startup.js, once for each sample.
import { createRequire } from "node:module";
import { resolve } from "node:path";

const [how, entry, text] = process.argv.slice(2);
const load = how === "import" ? (name) => import(name) : createRequire(import.meta.url);

const FIRST_CHECK = {
  main: async () => (await load("pencilcheck")).check(text),
  async core() {
    const [{ createChecker }, { kuroclone }] = await Promise.all(
      ["pencilcheck/core", "pencilcheck/genres/kuroclone"].map((name) => load(name)),
    );
    return createChecker([kuroclone]).check(text);
  },
  pzprjs: () => new (load(resolve(process.env.PZPR_DIR)).Puzzle)().open(text).check(true),
};

const started = performance.now();
const { complete } = await FIRST_CHECK[entry]();
const ms = performance.now() - started;

console.log(JSON.stringify({ complete, ms }));
