import * as p from "../../vocabulary.js";
import { noEqualTouching } from "./equal-neighbours.js";
import { text } from "./hakoiri.text.js";
import { noRepeatIn, values, written } from "./latin.js";
import { deducedInRooms } from "./numbered-rooms.js";
import { occupied } from "./sparse.js";
import { shapesInRooms, shapesKept } from "./three-shapes.js";

const keptApart = (source: p.Fact<p.Values>): p.Rule => noEqualTouching(source, written(source));
const unveiled = deducedInRooms(p.rooms, 3);

export const hakoiri = p.defineGenre({
  id: "hakoiri",
  text,
  layout: shapesInRooms,
  choices: { entries: p.numbersUpTo(3) },
  rules: {
    nmAround: keptApart(values),
    bkNumGt3: p.every(p.rooms, p.count(occupied), p.atMost(3)),
    bkDupNum: noRepeatIn(p.rooms, values),
    nmDivide: p.connected(occupied),
    bkNumLt3: p.every(p.rooms, p.count(occupied), p.atLeast(3)),
    ...shapesKept,
    xHiddenNumber: p.whenAny(p.questionMarks, p.allOf(keptApart(unveiled), noRepeatIn(p.rooms, unveiled))),
  },
});
