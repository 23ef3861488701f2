import * as p from "../../vocabulary.js";
import { cellsBetween, distantCouples, nearest } from "./couples.js";
import { alone, couples, placed, tangled, threeInLine } from "./number-twins.js";
import { dots, markedEntries, withPencil } from "./sparse.js";
import { text } from "./toichika2.text.js";

const marked = markedEntries(dots);
/** A room's clue only lodges in its cell, so the same number there is the player's. */
const entries = { ...marked, answer: p.entries(undefined, marked, undefined, dots.symbols).answer };

/** 1 if the first of a pair sees the second. */
const seesMate: p.Measure = (places, scene) => {
  const [right, down] = [p.Direction.right, p.Direction.down].map((way) =>
    nearest(scene, places.cells(), p.soFar(placed), way).equals(scene.get(couples).mates),
  );
  return p.exact(right.or(down).and(1));
};

export const toichika2 = p.defineGenre({
  id: "toichika2",
  text,
  layout: [p.roomGrid, p.roomNumbers, withPencil(entries)],
  choices: { entries: p.numbersUpTo(({ cols, rows }) => Math.max(cols, rows, 3) - 2) },
  rules: {
    ...distantCouples(placed, couples, {
      bkClue: p.every(placed, p.value(entries), p.from(1, p.ofRegion(p.rooms, p.clue))),
      arDistance: p.every(couples, cellsBetween(couples), p.value(entries)),
      arBlocked: p.every(couples, seesMate, 1),
      nmTripRow: p.noneOf(threeInLine),
      nmDupRowCol: p.noneOf(tangled),
      arAlone: p.noneOf(alone),
    }),
    xNumberRange: p.noZero(p.numbers),
    xRoomNumbers: p.oneNumberPerRoom,
  },
});
