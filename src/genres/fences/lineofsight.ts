import * as p from "../../vocabulary.js";
import { fencedLoopRules, fillsDotsIfFlagged } from "./fenced-loops.js";
import { text } from "./lineofsight.text.js";
import { distanceToLine, lengthOfLineSeen } from "./nearest-fences.js";

const [zeros, lengths] = [p.cellsWith(p.numbers, 0), p.positive()];

const seesLine = (direction: number): p.Measure => p.waysSeen(distanceToLine, [direction]);

/** For some clues, a measure in the direction of their arrow meets a bound. */
function alongArrows(clues: p.Fact<p.Mask>, measureFor: (direction: number) => p.Measure, bound: p.Bound): p.Rule {
  return p.byArrow(clues, (pointing, way) => p.every(pointing, measureFor(way), bound));
}

export const lineofsight = p.defineGenre({
  id: "lineofsight",
  text,
  layout: [p.flag("f"), p.arrowNumbers, p.fences],
  rules: {
    ...fencedLoopRules({
      laLenNe: p.allOf(
        alongArrows(lengths, lengthOfLineSeen, p.clue),
        p.whenAny(zeros, alongArrows(zeros, seesLine, 0)),
      ),
      arNoLineSeen: alongArrows(p.except(p.clues, zeros), seesLine, 1),
    }),
    cxNoLine: fillsDotsIfFlagged(),
    anNoArrow: p.coveredBy(p.numbered, p.filled(p.arrows)),
  },
});
