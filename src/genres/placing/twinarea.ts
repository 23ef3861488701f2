import * as p from "../../vocabulary.js";
import { values } from "./latin.js";
import { choices, layoutWith, oneSizePerRoom } from "./room-sizes.js";
import { cluesKept, occupied } from "./sparse.js";
import { text } from "./twinarea.text.js";

const grey = p.cellPlane("grey", "grey cells", "clue", 1);

/** A file has no place for a question mark or a 0. */
const given = p.numberPlane("numbers", { min: p.Clue.none });
const number = p.positiveToken(given);
const clues: p.Layer = {
  file: p.choice(".", [p.table(grey, "-", 1), p.choice("", number, ".")], number),
  url: p.inTurn(p.numbersIn(given).url, p.urlPacked(grey)),
};

/** A single blank may yet make up any sum. */
const sum: p.Measure = (places, scene) => {
  const interval = p.total(values, 1)(places, scene);
  const { least, most } = interval;
  return most === least ? interval : { ...interval, most: most.above(least).choose(2 ** 30, least) };
};

export const twinarea = p.defineGenre({
  id: "twinarea",
  text,
  layout: layoutWith(clues),
  choices,
  rules: {
    ...oneSizePerRoom(occupied, {
      nmAdjacent: p.noneAdjacent(occupied),
      bkSumNe: p.every(p.regionsOf(p.filled(grey)), sum, p.size),
    }),
    xClueChanged: cluesKept(),
  },
});
