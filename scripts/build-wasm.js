// Compiles the kernels, as released and with assertions on, and embeds each in a module.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

const MODULES = { release: "src/engine/wasm.generated.ts", checked: "build/wasm.checked.js" };
const targets = process.argv.includes("--checked") ? ["release", "checked"] : ["release"];

/**
 * Common bytes as one character and the rest as two, which src/engine/embedded.ts reads. Unlike
 * base64 it keeps equal bytes equal, and so gzips a quarter smaller.
 */
function spell(byte) {
  const value = (byte + 3) & 255;
  return value < 80
    ? String.fromCharCode(40 + value)
    : String.fromCharCode(120 + Math.floor(value / 80), 40 + (value % 80));
}

/** Adds an empty custom section, by whose name `init` knows the module of this very build. */
function named(binary) {
  const name = `pencilcheck-${createHash("sha256").update(binary).digest("hex").slice(0, 12)}`;
  return [Buffer.concat([binary, Buffer.of(0, name.length + 1, name.length), Buffer.from(name)]), name];
}

for (const target of targets) {
  const { error } = await asc.main(["assembly/index.ts", "--target", target], { stderr: process.stderr });
  if (error) throw error;
  const [binary, buildName] = named(readFileSync(`build/${target}.wasm`));
  writeFileSync(`build/${target}.wasm`, binary);
  const text = Array.from(binary, spell).join("");
  // In pieces, because Node prints the whole line on which an error was thrown.
  const pieces = JSON.stringify(text.match(/.{1,200}/g));
  writeFileSync(
    MODULES[target],
    [`buildName = "${buildName}"`, `wasmPieces = ${pieces}`]
      .map((constant) => `/** @internal */\nexport const ${constant};\n`)
      .join(""),
  );
}
