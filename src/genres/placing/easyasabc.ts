import * as p from "../../vocabulary.js";
import { letterKeys, writesMarked } from "./typing.js";
import { text } from "./easyasabc.text.js";
import { noRepeatIn, values, variety } from "./latin.js";
import * as s from "./sparse.js";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const lettersAfter = (prefix: string): p.Look["glyphs"] =>
  Object.fromEntries([...LETTERS].map((char, i) => [i + 1, [{ shape: "text", text: prefix + char }]]));
const glyphs = lettersAfter("");
const look = s.lookWith(glyphs);

const count = p.boardNumber({ name: "letterCount", min: 1, look: s.lookWith(lettersAfter("A–")) }, 3);
const outside = p.outsideNumbers({ look });
const given = p.numberPlane("numbers", { look });
const entries = s.markedEntries(s.circlesAndCrosses, { chars: LETTERS, glyphs, part: "letters" });

const wanted = p.boardValue(count);

/** A circle may stand for any letter but, as in pzprjs, a question mark for none. */
const letter: p.Measure = (places, scene) =>
  p.exact(p.value(values)(places, scene).least, scene.get(p.either(s.known, p.questionMarks)).at(places.cells()));
const seenFirst = (cells: p.Fact<p.Mask>): p.Rule =>
  p.every(p.filled(outside), p.ofFirst(cells, letter), p.value(outside));

export const easyasabc = p.defineGenre({
  id: "easyasabc",
  text,
  layout: [count, s.framedWithGiven(outside, given, entries)],
  gestures: writesMarked(entries, { highest: (scene) => scene.plane(count).at(0), keys: letterKeys }),
  rules: {
    nmDupRow: p.allOf(noRepeatIn(p.rowsOf(p.allCells), values), noRepeatIn(p.columnsOf(p.allCells), values)),
    nmSightNe: seenFirst(s.occupied),
    nmMissRow: p.everyLine(variety(values, s.known, count), p.atLeast(wanted)),
    xNumberRange: p.numbersWithin({ min: 1, max: wanted }, given, entries),
    xClueChanged: s.cluesKept(),
    xHiddenRepeat: p.whenAny(
      p.questionMarks,
      p.everyLine(p.count(p.either(s.known, p.questionMarks)), p.atMost(wanted)),
    ),
    xHiddenSight: p.whenAny(s.pending, seenFirst(s.known)),
  },
});
