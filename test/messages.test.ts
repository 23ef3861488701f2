// The wording of a code where no genre is named.
import { genres, message } from "pencilcheck";
import { createChecker } from "pencilcheck/core";
import { expect, test } from "vitest";
import { createRandom, shuffled } from "../bench/random.js";
import * as failcodes from "../src/messages/failcodes.js";

const CODES = [...new Set(genres.flatMap(({ codes }) => codes))].sort();
const wordings = (say, code) => ["en", "ja"].map((lang) => say(code, { lang })).join(" / ");

// A run adds the snapshot of a new code. One that is there stays: do not update it for the sake of a new genre.
test("default", () => {
  for (const code of CODES) expect(wordings(message, code)).toMatchSnapshot(code);
});

test("it is the same whichever genres a checker has, in whatever order", () => {
  for (const list of [genres.toReversed(), shuffled(createRandom(1), genres), ...genres.map((genre) => [genre])]) {
    const checker = createChecker(list);
    for (const code of new Set(list.flatMap(({ codes }) => codes)))
      expect(wordings(checker.message, code), `${code} with ${list[0].id} first`).toBe(wordings(message, code));
  }
});

test("a code of two genres is a constant in failcodes.ts, which both list as shared", () => {
  const strays = CODES.flatMap((code) => {
    const users = genres.filter(({ codes }) => codes.includes(code));
    const lacking = users.filter(({ general }) => !general.includes(failcodes[code]));
    return users.length > 1 ? lacking.map(({ id }) => `${code} in ${id}`) : [];
  });
  expect(strays).toEqual([]);
  for (const [name, { code }] of Object.entries(failcodes)) expect(code).toBe(name);
});
