import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { ROOT } from "./fixtures.js";

export const CLI = join(ROOT, "dist/cli.js");

export const pencilcheck = (args, options) =>
  spawnSync(process.execPath, [CLI, ...args], { encoding: "utf8", cwd: ROOT, maxBuffer: 2 ** 28, ...options });

export const isInstalled = (program) => spawnSync(program, ["--version"]).status === 0;

export const jsonLines = (text) =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

/** A folder with some files, for the length of one test. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "pencilcheck-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
