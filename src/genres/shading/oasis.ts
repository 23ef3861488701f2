import * as p from "../../vocabulary.js";
import { cluesReached } from "./clues-reached.js";
import { text } from "./oasis.text.js";
import { tickedShading } from "./ticked.js";

const reached = cluesReached(p.regionsOf(p.except(p.unshaded, p.clues)));

export const oasis = p.defineGenre({
  id: "oasis",
  text,
  layout: [p.circledNumbers, tickedShading(". 1 +", "-"), p.pencilLines],
  gestures: p.firstGesture(
    p.withButton("left", p.ticksNumber("press", p.ticks())),
    p.shades({ chequered: true, undotted: p.clues }),
  ),
  rules: {
    ...p.scatteredShading,
    nmOasisGt: p.everyClue(reached, p.atLeast),
    cu2x2: p.no2x2(p.unshaded),
    nmOasisLt: p.everyClue(reached, p.atMost),
    xClueShaded: p.noneOf(p.shaded, p.clues),
  },
});
