// A short run of the fuzzer. `npm run fuzz` makes a long one.
import { expect, test } from "vitest";
import { range } from "../../bench/random.js";
import { EACH_GENRE } from "../support/boards.js";
import { share } from "../support/budget.js";
import { KINDS, fuzzerFor } from "../support/fuzz/fuzzer.js";
import { showInput } from "../support/fuzz/report.js";

test.each(EACH_GENRE)("%s gives faulty input a verdict or a PuzzleFormatError, and is unharmed", (_, genre) => {
  const results = range(share(40_000, 120)).map(fuzzerFor(genre, 1, 3));
  const fault = results.find(({ error }) => error);
  if (fault) throw new Error(showInput(fault.input), { cause: fault.error });

  // Input that is all refused would try no rule, and input that is all sound no parser.
  const outcomes = results.map(({ outcome }) => outcome);
  for (const outcome of ["verdicts", "refusals"])
    expect(outcomes.filter((other) => other === outcome).length, outcome).toBeGreaterThan(results.length / 8);
  expect(new Set(results.map(({ kind }) => kind))).toEqual(new Set(Object.keys(KINDS)));
});
