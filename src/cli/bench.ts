import { cpus } from "node:os";
import { MOST_CELLS } from "../board/limits.js";
import { createChecker } from "../checker/checker.js";
import { codeOfRule } from "../checker/genre.js";
import { bytes } from "../engine/memory.js";
import { check, createBoard, genres, toFile, type Board, type Genre } from "../index.js";
import { benchmark, createRandom } from "./generators/index.js";
import { print } from "./output.js";

export interface BenchFlags {
  size: [cols: number, rows: number];
  seed: number;
  json?: boolean;
}

/** Many different boards: repeating one lets the processor learn its branches. */
const CELLS_IN_ALL = 500_000;
const MOST_BOARDS = 2000;
const ROUND_MS = 60;
const ROUNDS = 7;
const OPTIONS = { maxCells: MOST_CELLS };

/** The median over several rounds, after one to warm up, of the microseconds that one call takes. */
function timeEach<T>(inputs: readonly T[], work: (input: T) => unknown): number {
  const rounds = Array.from({ length: ROUNDS + 1 }, () => {
    const started = performance.now();
    let calls = 0;
    for (; performance.now() - started < ROUND_MS; calls += inputs.length) inputs.forEach(work);
    return (1000 * (performance.now() - started)) / calls;
  });
  return rounds.slice(1).sort((a, b) => a - b)[ROUNDS >> 1];
}

/** A fact's time goes to the first rule that asks for it. Each figure includes leaving the wasm to read the clock. */
function timePhases(genre: Genre, texts: readonly string[]): { phases: Record<string, number>; wasmBytes: number } {
  const names = ["read", ...genre.codes];
  const totals = new Float64Array(names.length);
  let [last, wasmBytes, calls] = [0, 0, 0];
  const lap = (phase: number): Genre["rules"][number] => [
    "lap",
    () => {
      const now = performance.now();
      totals[phase] += now - last;
      last = now;
      wasmBytes = Math.max(wasmBytes, bytes.length);
    },
  ];
  const timed = createChecker([
    { ...genre, rules: [lap(0), ...genre.rules.flatMap((rule) => [rule, lap(names.indexOf(codeOfRule(rule), 1))])] },
  ]);
  timeEach(texts, (text) => {
    last = performance.now();
    calls++;
    timed.check(text, OPTIONS);
  });
  return { phases: Object.fromEntries(names.map((name, i) => [name, (1000 * totals[i]) / calls])), wasmBytes };
}

export function runBench({ size: [cols, rows], seed, json }: BenchFlags): void {
  const genre = genres.find(({ id }) => id === benchmark.genreId)!;
  const random = createRandom(seed);
  const cells = cols * rows;
  const count = Math.min(Math.ceil(CELLS_IN_ALL / cells), MOST_BOARDS);
  const boards = Array.from({ length: count }, () =>
    createBoard(genre, { ...benchmark.solved({ cols, rows }, random), ...OPTIONS }),
  );
  const texts = boards.map(toFile);
  const confirm = (puzzle: string | Board): void => {
    const { failcode } = check(puzzle, OPTIONS);
    if (failcode) throw new Error(`a generated board was not complete, but ${failcode}`);
  };
  const rates = (microseconds: number) => ({
    microseconds,
    boardsPerSecond: 1e6 / microseconds,
    cellsPerSecond: (1e6 * cells) / microseconds,
  });
  const text = rates(timeEach(texts, confirm));
  const board = rates(timeEach(boards, confirm));
  const { phases, wasmBytes } = timePhases(genre, texts);
  const memory = { wasmBytes, residentBytes: process.memoryUsage.rss() };
  const machine = `Node ${process.version}, ${cpus()[0]?.model.trim() ?? process.arch}`;
  const figures = {
    genre: genre.id,
    cols,
    rows,
    seed,
    boards: count,
    complete: true,
    machine,
    text,
    board,
    phases,
    memory,
  };
  if (json) return void print(`${JSON.stringify(figures)}\n`);

  const figure = (value: number): string => value.toLocaleString("en", { maximumSignificantDigits: 3 });
  const line = (name: string, rate: typeof text): string =>
    `${name.padEnd(16)} ${figure(rate.microseconds)} µs a board, ${figure(rate.boardsPerSecond)} boards/s, ${figure(rate.cellsPerSecond)} cells/s`;
  const lines = [
    `${count} solved ${genre.names.en} board${count === 1 ? "" : "s"} of ${cols}×${rows}, seed ${seed}: all complete (${machine})`,
    line("Text to verdict", text),
    line("Open board", board),
    `${"Memory".padEnd(16)} ${figure(wasmBytes / 2 ** 20)} MiB of wasm, ${figure(memory.residentBytes / 2 ** 20)} MiB resident with the boards`,
    "Phases, in µs a board:",
    ...Object.entries(phases).map(([name, time]) => `  ${name.padEnd(18)} ${figure(time)}`),
  ];
  void print(`${lines.join("\n")}\n`);
}
