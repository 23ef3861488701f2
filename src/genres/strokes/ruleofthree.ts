import * as p from "../../vocabulary.js";
import { barsIn } from "./bars.js";
import { amongClues, crossbars, crossesWithFrame } from "./crossbars.js";
import { text } from "./ruleofthree.text.js";
import { strokesOnly } from "./stroke-planes.js";

const bars = barsIn(crossbars);

export const ruleofthree = p.defineGenre({
  id: "ruleofthree",
  text,
  layout: [{ ...amongClues(p.holes, p.table(p.holes, "x", 1)), url: p.holesIfAny }, crossesWithFrame()],
  choices: { bars: strokesOnly },
  rules: {
    lnLengthGt3: bars.every(p.size, p.atMost(3)),
    cxAdjacent: p.noneAdjacent(p.both(bars.upright, bars.level)),
    lnLengthLt3: bars.every(p.size, p.atLeast(3)),
    ceNoLine: p.coveredBy(p.not(p.holeCells), bars.cells),
    xLineOnClue: p.noneOf(bars.cells, p.holeCells),
  },
});
