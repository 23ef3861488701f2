// The long run, which scripts/fuzz.js bundles with the checked wasm. Unlike the tests, it also judges time.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { genres, init } from "pencilcheck";
import { ROOT } from "../../../bench/boards.js";
import { KINDS, fuzzerFor } from "./fuzzer.js";
import { showInput } from "./report.js";
import { attempt } from "./trial.js";

const SLOW_MS = 250;
const HUNG_MS = 60_000;
/** So many rounds share one watchdog. */
const BATCH = 1000;
const SHOWN_PER_GENRE = 3;

/** `init` refuses any module but the one that this bundle embeds. */
function requireAssertions() {
  const module = new WebAssembly.Module(readFileSync(join(ROOT, "build/checked.wasm")));
  if (!WebAssembly.Module.imports(module).some(({ name }) => name === "abort"))
    throw new Error("build/checked.wasm has no assertions");
  init(module);
}

/** A pause of the collector, a first use or a busy machine does not come three times running. */
function leastTime(input) {
  const time = () => {
    const before = performance.now();
    attempt(input);
    return performance.now() - before;
  };
  return Math.min(time(), time(), time());
}

function fuzzGenre(genre, { seed, from, rounds }, tallies) {
  const play = fuzzerFor(genre, seed);
  let [round, shown] = [from, 0];
  const replay = (first = round) =>
    `npm run fuzz -- --seed ${seed} --genres ${genre.id} --from ${first} --rounds ${round - first + 1}`;

  function playUntil(end) {
    for (; round < end; round++) {
      const { kind, input, outcome, error, ms: once } = play(round);
      const tally = tallies[kind];
      const ms = once > Math.min(tally.ms, SLOW_MS) ? leastTime(input) : 0;
      if (ms > tally.ms) Object.assign(tally, { ms, slowest: replay() });
      tally[ms > SLOW_MS ? "faults" : outcome]++;
      if (rounds === 1) console.log(showInput(input));
      if ((!error && ms <= SLOW_MS) || shown++ >= SHOWN_PER_GENRE) continue;
      console.log(`FAULT ${error?.stack ?? `It takes ${Math.round(ms)} ms`}\n  ${showInput(input).slice(0, 1000)}`);
      console.log(`  Alone: ${replay()}\n  With the rounds before it: ${replay(from)}\n`);
    }
  }

  while (round < from + rounds) {
    const end = Math.min(round + BATCH, from + rounds);
    try {
      runInNewContext("playUntil(end)", { playUntil, end }, { timeout: HUNG_MS });
    } catch (cause) {
      throw new Error(`The run stopped at: ${replay()}`, { cause });
    }
  }
}

/** Prints each fault and then the counts, and returns whether there was none. */
export function longRun(options) {
  requireAssertions();
  const tallies = Object.fromEntries(
    Object.keys(KINDS).map((kind) => [kind, { verdicts: 0, refusals: 0, faults: 0, ms: 0 }]),
  );
  const chosen = genres.filter(({ id }) => options.genres?.includes(id) ?? true);
  for (const genre of chosen) fuzzGenre(genre, options, tallies);

  const rows = Object.entries(tallies);
  console.table(tallies, ["verdicts", "refusals", "faults"]);
  for (const [kind, { ms, slowest }] of rows)
    if (slowest) console.log(`Slowest of the ${kind}, ${ms.toFixed(1)} ms: ${slowest}`);
  console.log(`${chosen.length * options.rounds} inputs in ${chosen.length} genres, on the wasm with assertions`);
  return rows.every(([, { faults }]) => faults === 0);
}
