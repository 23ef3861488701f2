// Puts faulty input of every kind through a genre. A seed, a genre and a round always give the same input.
import { createHash } from "node:crypto";
import { createRandom } from "../../../bench/random.js";
import { faultyAnswer } from "./answers.js";
import { pick } from "./chance.js";
import { faultyFile } from "./files.js";
import { faultyJson } from "./json.js";
import { faultyMoves } from "./moves.js";
import { samplesOf } from "./samples.js";
import { MAX_CELLS, attempt, confirm, knownBoards } from "./trial.js";
import { faultyUrl } from "./urls.js";

export const KINDS = {
  files: faultyFile,
  URLs: faultyUrl,
  answers: faultyAnswer,
  moves: faultyMoves,
  JSON: faultyJson,
};

const CALLS = [
  ["check", {}],
  ["check", { locate: false }],
  ["check", { all: true }],
  ["check", { all: true }],
  ["check", { all: true, explain: true }],
  ["conflicts", {}],
  ["conflicts", { explain: true }],
  ["parse", {}],
];

/** Coprime to the number of kinds, so that a known board comes straight after each. */
const CONFIRM_EVERY = 7;

/** Gives a function that plays a round, and returns its `kind`, `input`, `ms`, and its `outcome` or else the `error`. */
export function fuzzerFor(genre, seed, randomBoards = 24) {
  const start = createHash("sha256").update(`${seed} ${genre.id}`).digest().readInt32LE();
  const samples = samplesOf(genre, createRandom(start), randomBoards);
  const known = knownBoards(genre.id);
  // A genre without gestures refuses every move alike, so most of that share goes to its answers.
  const kinds = Object.keys(KINDS);
  const kindOf = (round, kind = kinds[round % kinds.length]) =>
    kind === "moves" && !genre.gestures && round > 100 ? "answers" : kind;

  return (round) => {
    const random = createRandom(start ^ Math.imul(round + 1, 0x9e3779b1));
    const kind = kindOf(round);
    const [call, usual] = pick(random, CALLS);
    const made = KINDS[kind](random, samples);
    const input = { call, ...made, options: { ...(!made.call && usual), ...made.options, maxCells: MAX_CELLS } };
    const before = performance.now();
    try {
      const outcome = attempt(input);
      const ms = performance.now() - before;
      if (round % CONFIRM_EVERY === 0) confirm(pick(random, known));
      return { kind, input, ms, outcome };
    } catch (error) {
      return { kind, input, ms: 0, outcome: "faults", error };
    }
  };
}
