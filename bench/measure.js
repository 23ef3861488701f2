import { createRequire } from "node:module";
import { cpus } from "node:os";
import { resolve } from "node:path";

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const geometricMean = (values) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

/**
 * Times contenders in turn, round after round, so that noise falls on all alike. Each is
 * `[inputs, work]`, and gets the median of its microseconds for one input. The first rounds warm up.
 */
export function race(contenders, { rounds = 9, roundMs = 40, warmUps = 3 } = {}) {
  const entries = Object.entries(contenders).filter(([, contender]) => contender);
  const times = entries.map(() => []);
  for (let round = -warmUps; round < rounds; round++) {
    entries.forEach(([, [inputs, work]], i) => {
      const started = performance.now();
      let calls = 0;
      // Reading the clock costs a tenth of a small check, so it is read ever less often.
      for (let repeats = 1; performance.now() - started < roundMs; repeats = Math.ceil(calls / inputs.length / 8)) {
        for (let i = 0; i < repeats; i++) for (const input of inputs) work(input);
        calls += repeats * inputs.length;
      }
      if (round >= 0) times[i].push((1000 * (performance.now() - started)) / calls);
    });
  }
  return Object.fromEntries(entries.map(([name], i) => [name, median(times[i])]));
}

/** A contender that gives a wrong verdict has not finished the race. */
export function confirm(isRight) {
  if (!isRight) throw new Error("a contender gave a wrong result");
}

/** The path of pzprjs, if `PZPR_DIR` names a built copy. */
export const pzprPath = process.env.PZPR_DIR && resolve(process.env.PZPR_DIR);
export const loadPzpr = () => pzprPath && createRequire(import.meta.url)(pzprPath);

export const figure = (value) =>
  Number.isFinite(value) ? value.toLocaleString("en", { maximumSignificantDigits: 3 }) : "–";
export const times = (ratio) => (Number.isFinite(ratio) ? `${figure(ratio)}×` : "–");

export const MACHINE = `Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model.trim()}`;

export const tableOf = (header, rows) =>
  [header, header.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");

export const printTable = (title, header, rows) => console.log(`\n### ${title}\n\n${tableOf(header, rows)}`);

/** Text as it is after reading a file: one flat string, not a tree of concatenations. */
export const flat = (text) => Buffer.from(text).toString();
