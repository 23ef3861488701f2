// Compiles the kernels, as released and with assertions on, and embeds each in a module.
import { readFileSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

const MODULES = { release: "src/engine/wasm.generated.ts", checked: "build/wasm.checked.js" };
const targets = process.argv.includes("--checked") ? ["release", "checked"] : ["release"];

for (const target of targets) {
  const { error } = await asc.main(["assembly/index.ts", "--target", target], { stderr: process.stderr });
  if (error) throw error;
  const base64 = readFileSync(`build/${target}.wasm`).toString("base64");
  writeFileSync(MODULES[target], `/** @internal */\nexport const wasmBase64 = "${base64}";\n`);
}
