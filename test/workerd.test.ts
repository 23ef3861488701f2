// Cloudflare's runtime, which compiles no wasm once it runs.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { transform } from "esbuild";
import { init } from "pencilcheck";
import { expect, test } from "vitest";
import { bundle } from "../scripts/bundle.js";
import { scratch } from "./support/cli.js";
import { examplesIn } from "./support/fixtures.js";

const require = createRequire(import.meta.url);
const WASM = readFileSync(require.resolve("pencilcheck/pencilcheck.wasm"));

const CONFIG = `using Workerd = import "/workerd/workerd.capnp";
const config :Workerd.Config = (services = [(name = "main", worker = (compatibilityDate = "2025-01-01", modules = [
  (name = "main.js", esModule = embed "main.js"),
  (name = "library.js", esModule = embed "library.js"),
  (name = "pencilcheck.wasm", wasm = embed "pencilcheck.wasm"),
]))]);`;

const WORKER = `import { check, init } from "./library.js";
import module from "./pencilcheck.wasm";
const failcode = (link, answer) => check(link, { answer }).failcode;
export default {
  test() {
    try { failcode("nurikabe/3/2/2j2") } catch (error) { console.log("before:", error.message) }
    init(module);
    // The large board makes the library drop its instance, and start another.
    console.log("after:", failcode("nurikabe/3/2/2j2", [".#.", ".#."]), failcode("sudoku/2000/2000"), failcode("nurikabe/3/2/2j2", [".##", ".#."]));
  },
};`;

async function printedBy(worker) {
  const library = await bundle('export { check, init } from "pencilcheck";');
  const cwd = scratch({ "config.capnp": CONFIG, "main.js": worker, "library.js": library, "pencilcheck.wasm": WASM });
  const { stdout, stderr, status } = spawnSync(require("workerd").default, ["test", "config.capnp"], {
    cwd,
    encoding: "utf8",
  });
  expect(status, stderr).toBe(0);
  return stdout + stderr;
}

test("workerd checks boards once it is given the module, and is told so before", async () => {
  expect(await printedBy(WORKER)).toMatch(/before: .*pencilcheck\.wasm to init[^]*after: null ceNoNum bkSizeNe/);
});

test("the worker in docs/embedding.md answers with a verdict", async () => {
  const { code } = await transform(
    examplesIn("docs/embedding.md", "ts")[0].replace("export default", "const worker ="),
    { loader: "ts" },
  );
  const main = `${code.replace('"pencilcheck"', '"./library.js"').replace('"pencilcheck/', '"./')}
    const request = () => new Request("http://localhost/", { method: "POST", body: "akari/1/1/g" });
    export default { test: async () => console.log(await (await worker.fetch(request())).text()) };`;
  expect(await printedBy(main)).toContain('"failcode":"ceDark"');
});

test("init refuses bytes, and the module of another build", () => {
  expect(() => init(WASM)).toThrow(/compiled WebAssembly.Module/);
  expect(() => init(new WebAssembly.Module(WASM.with(-1, 122)))).toThrow(/this very release/);
});
