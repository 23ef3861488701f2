import * as p from "../../vocabulary.js";
import { barLayout } from "./bar-marks.js";
import { barsAreClosed, barsStayStraight, barSteps, closableEnds, countRules } from "./bars.js";
import { text } from "./wittgen.text.js";

const steps = barSteps(p.clues);
const [covered, bars] = [p.endsOf(steps), p.pathsOf(steps)];
const counts = countRules(p.neighbours(covered));
// As in pzprjs, a bar of two cells is only too short once it is closed.
const closedBars = p.where(bars, p.count(closableEnds), p.atLeast(2));

export const wittgen = p.defineGenre({
  id: "wittgen",
  text,
  ...barLayout(p.smallNumbers, { needsEnds: true }),
  rules: {
    nmLineGt: counts.over,
    cuDivide: p.connected(p.not(covered)),
    laCurve: barsStayStraight(),
    lnLengthNe3: p.allOf(p.every(bars, p.size, p.atMost(3)), p.every(closedBars, p.size, p.atLeast(3))),
    nmLineLt: counts.under,
    ceNoEnd: barsAreClosed(steps),
    xLineOnClue: p.noneOf(p.visited, p.clues),
  },
});
