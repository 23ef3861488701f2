import * as p from "../../vocabulary.js";
import { barLayout, circles } from "./bar-marks.js";
import { countRules, threeCircleRules } from "./bars.js";
import { stepsAvoiding } from "./loops.js";
import { text } from "./takoyaki.text.js";

const steps = stepsAvoiding(p.clues);
const counts = countRules(p.neighbours(circles));
const { csGt1, cuEndpoint, csLt1 } = threeCircleRules(steps);

export const takoyaki = p.defineGenre({
  id: "takoyaki",
  text,
  ...barLayout(p.blockNumbers, { hasCircles: true }),
  rules: {
    ...p.noForks(p.steps),
    lnOnShade: p.noneOf(p.clues, p.either(p.visited, circles)),
    csAdjacent: p.noneAdjacent(circles),
    laLoop: p.noClosedLine(steps),
    csGt1,
    nmShadeGt: counts.over,
    nmDupRow: p.distinctInLines(circles, p.whichOf(p.pathsOf(steps))),
    cuEndpoint,
    csLt1,
    nmShadeLt: counts.under,
    ceEmpty: p.coveredBy(p.not(p.clues), p.endsOf(steps)),
  },
});
