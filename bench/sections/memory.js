// Each size runs in a process of its own, as a process's peak only ever rises.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { toFile } from "pencilcheck";
import { confirm, figure, printTable } from "../measure.js";
import { createRandom } from "../random.js";
import { generatedKuroclone } from "../workloads.js";

const PROBE = `
  import { readFileSync } from "node:fs";
  import { check } from ${JSON.stringify(import.meta.resolve("pencilcheck"))};
  const settled = async () => (gc(), await new Promise((done) => setTimeout(done, 300)), gc(), process.memoryUsage.rss());
  // The bytes stay alive, so that the check cannot hide below the peak of reading them.
  globalThis.bytes = readFileSync(process.argv[1]);
  globalThis.text = bytes.toString();
  check("kuroclone/3/3");
  const before = await settled();
  const started = performance.now();
  const { complete } = check(text, { maxCells: 2 ** 24 });
  const ms = performance.now() - started;
  const after = await settled();
  console.log(JSON.stringify({ complete, ms, peak: 1024 * process.resourceUsage().maxRSS - before, kept: after - before }));`;

const folder = mkdtempSync(join(tmpdir(), "pencilcheck-"));
const rows = [1000, 2048, 4096].map((side) => {
  const file = join(folder, "board.txt");
  writeFileSync(file, toFile(generatedKuroclone(side, createRandom(1))));
  // Through a shell that forks, because a process inherits the peak of the one that it replaces.
  const command = ["-c", '"$@"; true', "sh", process.execPath, "--expose-gc", "--input-type=module", "-e", PROBE, file];
  const { complete, ms, peak, kept } = JSON.parse(execFileSync("sh", command, { encoding: "utf8" }));
  confirm(complete);
  return [`${side}×${side}`, figure(ms), figure(peak / side ** 2), figure(Math.max(kept, 0) / 2 ** 20)];
});
rmSync(folder, { recursive: true });

printTable(
  "Memory: one solved Kuroclone from text, in a new process",
  ["Board", "ms", "Peak bytes a cell", "MiB kept afterwards"],
  rows,
);
