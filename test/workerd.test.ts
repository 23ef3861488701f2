// Cloudflare's runtime, which compiles no wasm once it runs.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { init } from "pencilcheck";
import { expect, test } from "vitest";
import { bundle } from "../scripts/bundle.js";
import { scratch } from "./support/cli.js";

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

test("workerd checks boards once it is given the module, and is told so before", async () => {
  const library = await bundle('export { check, init } from "pencilcheck";');
  const cwd = scratch({ "config.capnp": CONFIG, "main.js": WORKER, "library.js": library, "pencilcheck.wasm": WASM });
  const { stdout, stderr, status } = spawnSync(require("workerd").default, ["test", "config.capnp"], {
    cwd,
    encoding: "utf8",
  });
  expect(stdout + stderr).toMatch(/before: .*pencilcheck\.wasm to init[^]*after: null ceNoNum bkSizeNe/);
  expect(status).toBe(0);
});

test("init refuses bytes, and the module of another build", () => {
  expect(() => init(WASM)).toThrow(/compiled WebAssembly.Module/);
  expect(() => init(new WebAssembly.Module(WASM.with(-1, 122)))).toThrow(/this very release/);
});
