// Runs as-pect, which by itself also passes when it finds no spec.
import { spawnSync } from "node:child_process";
import { stripVTControlCharacters } from "node:util";

const { status, stdout, stderr } = spawnSync("npx asp --summary --no-logo", { shell: true, encoding: "utf8" });
process.stdout.write(stdout + stderr);
const passed = Number(/\[Tests\]:\s*(\d+)/.exec(stripVTControlCharacters(stdout))?.[1] ?? 0);
if (passed === 0) console.error("as-pect ran no spec.");
process.exitCode = status === 0 && passed > 0 ? 0 : 1;
