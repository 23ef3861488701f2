import * as p from "../../vocabulary.js";
import { slashMarks } from "./slash-marks.js";
import { clueCount, falling, looseSlashes, rising, slashedAreas, whichArea } from "./slashed-areas.js";
import { text } from "./slashpack.text.js";

/** The greatest number on the board, or -1. */
const greatest: p.Measure = (places, scene) =>
  p.exact(places.cells().and(0).plus(scene.plane(p.numbers).column().total("max", p.Clue.none)));

export const slashpack = p.defineGenre({
  id: "slashpack",
  text,
  layout: [p.numbers, slashMarks()],
  rules: {
    lnOverlap: p.noneOf(p.either(falling, rising), p.clues),
    bkMissingNum: p.every(slashedAreas, clueCount, p.atLeast(greatest)),
    bkDupNum: p.distinct(p.positive(), p.value(p.numbers), whichArea),
    bkOverNum: p.every(slashedAreas, p.uncounted(clueCount), p.atMost(greatest)),
    lnDeadEnd: p.noneOf(looseSlashes),
    xNumberRange: p.noZero(p.numbers),
  },
});
