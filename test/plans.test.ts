// A rule that cannot be planned still gives the right verdict, only slowly, so no other test would notice.
import { expect, test } from "vitest";
import { PLAIN_RULE } from "../src/engine/ops.js";
import { STEP_BYTES, makePlan } from "../src/engine/plan.js";
import { EACH_GENRE } from "./support/boards.js";
import { boardsOf } from "./support/fixtures.js";

function plainRules(genre, purpose) {
  const { words, stepBytes } = makePlan(genre, purpose);
  const codes = [];
  // The last step only ends the plan.
  for (let start = 0; start < stepBytes - STEP_BYTES; start += STEP_BYTES) {
    const [op, , index] = new Uint16Array(words.buffer, start, 3);
    if (op === PLAIN_RULE) codes.push(genre.codes[index]);
  }
  return codes;
}

test.each(EACH_GENRE)("%s: its rules are planned, for check and for conflicts", (id, genre) => {
  const listed = boardsOf(id).plainRules ?? [];
  expect([plainRules(genre, "check"), plainRules(genre, "conflicts")]).toEqual([listed, listed]);
  expect(listed).toEqual(expect.arrayContaining(plainRules(genre, "forcing")));
});
