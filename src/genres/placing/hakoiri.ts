import * as p from "../../vocabulary.js";
import { noEqualTouching } from "./equal-neighbours.js";
import { text } from "./hakoiri.text.js";
import { noRepeatIn, questionMarks, values, written } from "./latin.js";
import { unveiledIn } from "./numbered-rooms.js";
import { dots, lookWith, markedEntries, numbersKept, occupied, occupiedIn, withPencil } from "./sparse.js";

const glyphs: p.Look["glyphs"] = {
  1: [{ shape: "circle", size: 0.54, char: "○" }],
  2: [{ shape: "triangle", size: 0.54, turn: 3, at: [0, 0.17], char: "△" }],
  3: [{ shape: "square", size: 0.48, char: "□" }],
};
const entries = markedEntries(dots, { chars: "○△□", glyphs, part: "shapes" });
const given = p.numberPlane("numbers", { look: lookWith(glyphs) });

const keptApart = (source: p.Fact<p.Values>): p.Rule => noEqualTouching(source, written(source));
const unveiled = unveiledIn(p.rooms, 3);
const anyShape = { min: 1, max: 3 };

export const hakoiri = p.defineGenre({
  id: "hakoiri",
  text,
  layout: [p.roomGrid, p.digitsIn(given), withPencil(entries, { suffix: p.CANDIDATES })],
  choices: { entries: p.numbersUpTo(3) },
  rules: {
    nmAround: keptApart(values),
    bkNumGt3: p.every(p.rooms, p.count(occupied), p.atMost(3)),
    bkDupNum: noRepeatIn(p.rooms, values),
    nmDivide: p.connected(occupied),
    bkNumLt3: p.every(p.rooms, p.count(occupied), p.atLeast(3)),
    xNumberRange: p.allOf(p.numbersWithin(anyShape, given), p.every(occupiedIn(entries), p.value(entries), anyShape)),
    // The editor of pzprjs leaves a dot under a clue that is added later.
    xClueChanged: numbersKept,
    xHiddenNumber: p.whenAny(questionMarks, p.allOf(keptApart(unveiled), noRepeatIn(p.rooms, unveiled))),
  },
});
