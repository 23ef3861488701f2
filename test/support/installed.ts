// The built package, as a user has it.
import { execSync, spawnSync } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT, readText } from "./fixtures.js";

export const manifest = JSON.parse(readText("package.json"));

export const packageIn = (folder) => join(folder, "node_modules/pencilcheck");

/** Puts what npm would pack into a folder's node_modules. Some versions of `npm pack` would build again, under the other tests' feet. */
export function install(folder) {
  const files = ["package.json", "README.md", "LICENSE", ...manifest.files];
  mkdirSync(packageIn(folder), { recursive: true });
  execSync(`tar -c ${files.join(" ")} | tar -x -C "${packageIn(folder)}"`, { cwd: ROOT });
  for (const name of Object.keys(manifest.dependencies)) {
    mkdirSync(dirname(join(folder, "node_modules", name)), { recursive: true });
    symlinkSync(join(ROOT, "node_modules", name), join(folder, "node_modules", name));
  }
  return folder;
}

/** All that Node prints. */
export function runNode(cwd, ...args) {
  const { stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: "utf8" });
  return stdout + stderr;
}
