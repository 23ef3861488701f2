import * as p from "../../vocabulary.js";
import { barLayout, circles } from "./bar-marks.js";
import { barsAreClosed, barsStayStraight, barSteps, countRules, threeCircleRules } from "./bars.js";
import { text } from "./edamame.text.js";

const steps = barSteps(p.clues);
const covered = p.endsOf(steps);
const counts = countRules(p.neighbours(circles));
const { csGt1, cuEndpoint, csLt1 } = threeCircleRules(steps);

export const edamame = p.defineGenre({
  id: "edamame",
  text,
  ...barLayout(p.smallNumbers, { hasCircles: true, needsEnds: true }),
  rules: {
    laCurve: barsStayStraight(),
    nmShadeGt: counts.over,
    csGt1,
    cuDivide: p.connected(p.not(p.either(covered, circles))),
    nmShadeLt: counts.under,
    cuEndpoint,
    csLt1,
    csNotOnLine: p.coveredBy(circles, covered),
    ceNoEnd: barsAreClosed(steps),
    xLineOnClue: p.noneOf(p.visited, p.clues),
  },
});
