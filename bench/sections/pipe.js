import { spawn } from "node:child_process";
import { once } from "node:events";
import { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import { check, toFile } from "pencilcheck";
import { confirm, figure, loadPzpr, median, printTable, times } from "../measure.js";
import { createRandom, range } from "../random.js";
import { generatedKuroclone } from "../workloads.js";

const [DISTINCT, RECORDS] = [5000, 200_000];
const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));
const random = createRandom(1);

const lines = range(DISTINCT).map((id) => {
  const board = generatedKuroclone(10, random);
  while (check(board).complete) board.planes.shading.values[random(100)] ^= 1;
  return `${JSON.stringify({ id, puzzle: toFile(board) })}\n`;
});
const block = Buffer.from(lines.join(""));

async function timeCommand() {
  const started = performance.now();
  const child = spawn(process.execPath, [CLI, "batch", "--quiet"], { stdio: ["pipe", "pipe", "inherit"] });
  Readable.from(Array(RECORDS / DISTINCT).fill(block)).pipe(child.stdin);
  child.stdout.resume();
  confirm((await once(child, "close"))[0] === 1);
  return (1000 * (performance.now() - started)) / RECORDS;
}

function timePzprjs(puzzle) {
  const started = performance.now();
  const results = lines.slice(0, 1000).map((line) => {
    const { id, puzzle: text } = JSON.parse(line);
    return JSON.stringify({ id, failcode: puzzle.open(text).check(true)[0] ?? null });
  });
  return (1000 * (performance.now() - started)) / results.length;
}

const pzpr = loadPzpr();
const rounds = [];
for (let round = 0; round < 5; round++) rounds.push([await timeCommand(), pzpr ? timePzprjs(new pzpr.Puzzle()) : NaN]);
const [ours, theirs] = [0, 1].map((i) => median(rounds.map((round) => round[i])));
printTable(
  "`pencilcheck batch`: 200,000 wrong 10×10 Kuroclone through a pipe, start-up included (µs a record)",
  ["pencilcheck", "A loop over pzprjs", "Ratio"],
  [[figure(ours), figure(theirs), times(theirs / ours)]],
);
