// `explain` runs each rule directly, so this also compares the rules with their plan.
import { check, conflicts } from "pencilcheck";
import { expect, test } from "vitest";
import { createRandom } from "../../bench/random.js";
import { decided, erased } from "../../bench/marks.js";
import { EACH_GENRE, variedBoards } from "../support/boards.js";
import { share } from "../support/budget.js";
import { PLACES } from "../support/fixtures.js";

const ascending = (indices) => [...new Set(indices)].sort((a, b) => a - b);

/** Text that sorts as the board does: by cells, and then by each other kind of place. */
const orderOf = (offence) =>
  PLACES.map((kind) => (offence[kind] ?? []).map((index) => String(index).padStart(9, "0")).join("")).join(" ");

/** All the places of some offences. */
function placesOf(offences) {
  const lists = PLACES.map((kind) => [kind, ascending(offences.flatMap((offence) => offence[kind] ?? []))]);
  return Object.fromEntries(lists.filter(([, list], i) => i < 2 || list.length > 0));
}

test.each(EACH_GENRE)("%s: offences are in board order, and add up to the failures without them", (_, genre) => {
  const random = createRandom(16);
  for (const board of variedBoards(genre, random, share(4000, 20))) {
    const partial = erased(decided(board), random, random(60));
    for (const failuresWith of [
      (explain) => check(board, { explain }).failures,
      (explain) => check(board, { explain, all: true }).failures,
      (explain) => conflicts(partial, { explain }),
    ]) {
      const explained = failuresWith(true);
      const united = explained.map(({ code, offences }) => ({ code, ...placesOf(offences) }));
      expect(failuresWith(false)).toStrictEqual(united);
      expect(explained.map((failure) => ({ ...failure, offences: undefined }))).toEqual(united);
      for (const { code, offences } of explained) {
        const sorted = offences.map((offence) => orderOf(placesOf([offence])));
        expect(offences.map(orderOf), code).toEqual(sorted.sort());
        expect(offences, code).not.toEqual([]);
      }
    }
  }
});
