// `explain` runs each rule directly, so this also compares the rules with their plan.
import { check, conflicts } from "pencilcheck";
import { expect, test } from "vitest";
import { createRandom } from "../../bench/random.js";
import { EACH_GENRE, decided, erased, variedBoards } from "../support/boards.js";
import { share } from "../support/budget.js";

const ascending = (indices) => [...new Set(indices)].sort((a, b) => a - b);

/** Text that sorts as the board does: by cells, and then by edges. */
const orderOf = ({ cells, edges }) =>
  [cells, edges].map((indices) => indices.map((index) => String(index).padStart(9, "0")).join("")).join(" ");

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
      const united = explained.map(({ code, offences }) => ({
        code,
        cells: ascending(offences.flatMap(({ cells }) => cells)),
        edges: ascending(offences.flatMap(({ edges }) => edges)),
      }));
      expect(failuresWith(false)).toStrictEqual(united);
      expect(explained.map(({ code, cells, edges }) => ({ code, cells, edges }))).toEqual(united);
      for (const { code, offences } of explained) {
        const sorted = offences.map(({ cells, edges }) =>
          orderOf({ cells: ascending(cells), edges: ascending(edges) }),
        );
        expect(offences.map(orderOf), code).toEqual(sorted.sort());
        expect(offences, code).not.toEqual([]);
      }
    }
  }
});
