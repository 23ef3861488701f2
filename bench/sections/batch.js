import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, closeSync, mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { toFile } from "pencilcheck";
import { confirm, figure, loadPzpr, median, printTable, times } from "../measure.js";
import { createRandom, range } from "../random.js";
import { generatedKuroclone } from "../workloads.js";

const [DISTINCT, RECORDS, SOAK_RECORDS] = [5000, 1_000_000, 2_000_000];
const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));
const random = createRandom(1);

// Every other answer has one cell changed.
const lines = range(DISTINCT).map((id) => {
  const board = generatedKuroclone(10, random);
  if (id % 2) board.planes.shading.values[random(100)] ^= 1;
  return `${JSON.stringify({ id, puzzle: toFile(board) })}\n`;
});
const folder = mkdtempSync(join(tmpdir(), "pencilcheck-"));
const [input, output] = ["input", "output"].map((name) => join(folder, name));
for (let count = 0; count < RECORDS; count += DISTINCT) appendFileSync(input, lines.join(""));

/** Microseconds for each record, start-up included. */
async function timeCommand(...options) {
  const target = openSync(output, "w");
  const started = performance.now();
  const [status] = await once(
    spawn(process.execPath, [CLI, "batch", "--quiet", input, ...options], { stdio: ["ignore", target, "inherit"] }),
    "exit",
  );
  const time = (1000 * (performance.now() - started)) / RECORDS;
  closeSync(target);
  confirm(status === 1);
  return time;
}

function timePzprjs(puzzle) {
  const started = performance.now();
  const results = lines.slice(0, 1000).map((line) => {
    const { id, puzzle: text } = JSON.parse(line);
    const verdict = puzzle.open(text).check(true);
    return JSON.stringify({ id, complete: verdict.complete, failcode: verdict[0] ?? null });
  });
  confirm(results[0].includes("true"));
  return (1000 * (performance.now() - started)) / results.length;
}

const pzpr = loadPzpr();
const rounds = [];
for (let round = 0; round < 5; round++) {
  rounds.push([
    await timeCommand("--jobs", "1"),
    await timeCommand("--jobs", "2"),
    await timeCommand(),
    pzpr ? timePzprjs(new pzpr.Puzzle()) : NaN,
  ]);
}
const medians = range(4).map((i) => median(rounds.map((round) => round[i])));
printTable(
  "`pencilcheck batch`: a million 10×10 Kuroclone records, JSON to JSON",
  ["Run", "µs a record", "Against one job", "Against pzprjs"],
  ["`--jobs 1`", "`--jobs 2`", "Default", "A loop over pzprjs"].map((name, i) => [
    name,
    figure(medians[i]),
    times(medians[0] / medians[i]),
    times(medians[3] / medians[i]),
  ]),
);

/** Resident MiB, as Linux reports it, each time another fifth of the records is out. */
async function soak(pauseMs) {
  const files = Array(SOAK_RECORDS / RECORDS).fill(input);
  const child = spawn(process.execPath, ["--max-old-space-size=128", CLI, "batch", "--quiet", ...files], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exit = once(child, "exit");
  const samples = [];
  let records = 0;
  for await (const piece of child.stdout) {
    for (let at = piece.indexOf(10); at >= 0; at = piece.indexOf(10, at + 1)) records++;
    if (records >= (samples.length + 0.95) * (SOAK_RECORDS / 5)) {
      samples.push(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"))[1] / 1024);
    }
    if (pauseMs) await sleep(pauseMs);
  }
  confirm(records === SOAK_RECORDS && (await exit)[0] === 1);
  return samples.map(figure);
}

if (process.platform === "linux") {
  printTable(
    "Two million records under `--max-old-space-size=128` (resident MiB)",
    ["Reader", "19%", "39%", "59%", "79%", "99%"],
    [
      ["Fast", ...(await soak(0))],
      ["Slow", ...(await soak(8))],
    ],
  );
}
rmSync(folder, { recursive: true });
