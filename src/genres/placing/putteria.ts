import * as p from "../../vocabulary.js";
import { entries, noRepeatInLines, positive, values } from "./latin.js";
import { text } from "./putteria.text.js";
import { choices, layoutWith, oneSizePerRoom } from "./room-sizes.js";
import { cluesKept, lookWith } from "./sparse.js";

/** A cross is stored as a question mark is. */
const look = lookWith({ [p.Clue.unknown]: [{ shape: "cross", size: 0.45, weight: 0.06 }] });

/** A number that is written on a cross counts, and is never the size of its room. */
const placed = p.formula((scene) => scene.get(positive(values)).or(scene.get(positive(entries)).sure));

export const putteria = p.defineGenre({
  id: "putteria",
  text,
  layout: layoutWith(p.numbersIn(p.numberPlane("numbers", { look }))),
  choices,
  rules: {
    ...oneSizePerRoom(placed, { nmAdjacent: p.noneAdjacent(placed), nmDupRow: noRepeatInLines(values) }),
    xNumberRange: p.noZero(p.numbers, entries),
    xClueChanged: cluesKept(p.numbered),
  },
});
