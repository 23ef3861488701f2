// What the genres share whose cells take circles, triangles and squares: the numbers 1 to 3.
import * as p from "../../vocabulary.js";
import { dots, lookWith, markedEntries, numbersKept, occupiedIn, withPencil } from "./sparse.js";

const glyphs: p.Look["glyphs"] = {
  1: [{ shape: "circle", size: 0.54, char: "○" }],
  2: [{ shape: "triangle", size: 0.54, turn: 3, at: [0, 0.17], char: "△" }],
  3: [{ shape: "square", size: 0.48, char: "□" }],
};
const entries = markedEntries(dots, { chars: "○△□", glyphs, part: "shapes" });
const given = p.numberPlane("numbers", { look: lookWith(glyphs) });

export const anyShape = { min: 1, max: 3 };

export const shapesInRooms = [p.roomGrid, p.digitsIn(given), withPencil(entries, { suffix: p.CANDIDATES })];

/** By their usual codes: every mark is one of the shapes, and agrees with its cell's clue. */
export const shapesKept = {
  xNumberRange: p.allOf(p.numbersWithin(anyShape, given), p.every(occupiedIn(entries), p.value(entries), anyShape)),
  // The editor of pzprjs leaves a dot under a clue that is added later.
  xClueChanged: numbersKept,
};
