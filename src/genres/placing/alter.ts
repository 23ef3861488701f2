import * as p from "../../vocabulary.js";
import { text } from "./alter.text.js";
import { noneFacesItsLike } from "./facing-symbols.js";
import { noRepeatIn, values, written } from "./latin.js";
import { deducedInRooms } from "./numbered-rooms.js";
import { occupied } from "./sparse.js";
import { shapesInRooms, shapesKept } from "./three-shapes.js";

/** A line holds all three shapes as often as it holds the rarest. */
function twoKindsPerLine(source: p.Fact<p.Values>): p.Rule {
  const counts = [1, 2, 3].map((shape) => p.count(p.cellsWith(source, shape)));
  return p.everyLine(p.uncounted(counts.reduce(p.lesser)), 0);
}

const alternating = (source: p.Fact<p.Values>, among: p.Fact<p.Mask>): p.Rule =>
  noneFacesItsLike(occupied, source, among);

const unveiled = deducedInRooms(p.rooms, 3);

export const alter = p.defineGenre({
  id: "alter",
  text,
  layout: shapesInRooms,
  choices: { entries: p.numbersUpTo(3) },
  rules: {
    nmTripRow: twoKindsPerLine(values),
    bkNumGt3: p.every(p.rooms, p.count(occupied), p.atMost(3)),
    bkDupNum: noRepeatIn(p.rooms, values),
    nmDupRow: alternating(values, occupied),
    bkNumLt3: p.every(p.rooms, p.count(occupied), p.atLeast(3)),
    nmMissRow: p.everyLine(p.count(occupied), p.atLeast(2)),
    ...shapesKept,
    xHiddenNumber: p.whenAny(
      p.questionMarks,
      p.allOf(twoKindsPerLine(unveiled), noRepeatIn(p.rooms, unveiled), alternating(unveiled, written(unveiled))),
    ),
  },
});
