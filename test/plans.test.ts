// A rule that cannot be planned still gives the right verdict, only slowly, so no other test would notice.
import { expect, test } from "vitest";
import { loadGenre } from "../src/checker/genre.js";
import { planOf } from "../src/checker/verdict.js";
import { PLAIN_RULE } from "../src/engine/ops.js";
import { STEP_BYTES } from "../src/engine/plan.js";
import { EACH_GENRE } from "./support/boards.js";

/** The rules that need the board in JavaScript. */
const PLAIN = {
  // It peels dead ends off, once the plan has found that there is a ring.
  nurimaze: ["cuLoop"],
  // The bank is no plane.
  statuepark: ["bankGt", "bankInvalid", "bankLt"],
  battleship: ["bankGt", "bankInvalid", "bankLt"],
  // It peels dead ends off, likewise.
  gokigen: ["slLoop"],
  // Walks along a line, or along each row and column.
  icebarn: ["lrDeadEnd", "lrOffField", "lrReverse", "xOneWayThrough"],
  slalom: ["lrOrder", "xGateOrder"],
  nonogram: ["exNoMatch"],
  // Geometry, and matching a drawing.
  kouchoku: ["lnPassOver", "lnOverlap", "lnRightAngle", "nmNotConseq", "xRightAngle"],
  curvedata: ["shIncorrect"],
  // It writes the entries over the question marks, cell by cell.
  sudoku: ["xHiddenRepeat"],
  skyscrapers: ["xHiddenRepeat", "xHiddenSight"],
  // A walk along each row.
  yajilin: ["shInside"],
};

function plainRules(genre, unfinished) {
  const { words, stepBytes } = planOf(loadGenre(genre), unfinished, false);
  const codes = [];
  // The last step only ends the plan.
  for (let start = 0; start < stepBytes - STEP_BYTES; start += STEP_BYTES) {
    const [op, , index] = new Uint16Array(words.buffer, start, 3);
    if (op === PLAIN_RULE) codes.push(genre.codes[index]);
  }
  return codes;
}

test.each(EACH_GENRE)("%s: its rules are planned, for check and for conflicts", (id, genre) => {
  expect([plainRules(genre, false), plainRules(genre, true)]).toEqual(Array(2).fill(PLAIN[id] ?? []));
});
