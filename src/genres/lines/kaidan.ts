import * as p from "../../vocabulary.js";
import { barLayout, circles } from "./bar-marks.js";
import { barsAreClosed, barsStayStraight, barSteps, countRules, gapsInLine, sizesStepByOne } from "./bars.js";
import { text } from "./kaidan.text.js";

const taken = p.either(p.clues, circles);
const steps = barSteps(taken);
const counts = countRules(p.neighbours(circles));

export const kaidan = p.defineGenre({
  id: "kaidan",
  text,
  ...barLayout(p.blockNumbers, { hasCircles: true, needsEnds: true }),
  rules: {
    laCurve: barsStayStraight(),
    lnOnShade: p.noneOf(circles, p.visited),
    csAdjacent: p.noneAdjacent(circles),
    nmShadeGt: counts.over,
    cuDivide: p.connected(p.not(taken)),
    lnEnds: p.noNeighbours(gapsInLine(steps)),
    lnConsecutive: sizesStepByOne(p.pathsOf(steps)),
    nmShadeLt: counts.under,
    ceNoEnd: barsAreClosed(steps),
    ceEmpty: p.coveredBy(p.not(taken), p.endsOf(steps)),
    xCircleOnBlock: p.noneOf(circles, p.clues),
    xLineOnClue: p.noneOf(p.visited, p.clues),
  },
});
