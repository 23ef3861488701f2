import * as p from "../../vocabulary.js";
import { arrowsIn, drawnArrows } from "./arrow-signs.js";
import { facing, spacedPairs } from "./facing-arrows.js";
import { withPencil } from "./sparse.js";
import { text } from "./yajirushi2.text.js";

const drawn = drawnArrows({ empty: "-" });
const arrows = arrowsIn(drawn);

export const yajirushi2 = p.defineGenre({
  id: "yajirushi2",
  text,
  layout: [p.blockNumbers, withPencil(drawn)],
  choices: { entries: p.numbersUpTo(4) },
  rules: {
    nmArrowGt: p.everyClue(p.neighbours(arrows), p.atMost),
    bkDivide: p.connected(p.not(p.either(arrows, p.clues))),
    // An arrow on a block fails here too, as it can have no partner.
    ...spacedPairs(facing(arrows, p.clues)),
    nmArrowLt: p.everyClue(p.neighbours(arrows), p.atLeast),
  },
});
