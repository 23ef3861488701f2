import * as p from "../../vocabulary.js";
import { axes, markingLines } from "./arms.js";
import { text } from "./geradeweg.text.js";
import { fillsBoardIfFlagged } from "./loops.js";

const [level, upright] = axes().map(({ length }) => p.from(1, length));

const bothWays = (bound: p.Bound): p.Rule =>
  p.allOf(p.every(p.positive(), level, bound), p.every(p.positive(), upright, bound));

export const geradeweg = p.defineGenre({
  id: "geradeweg",
  text,
  layout: [p.flag("f"), p.circledNumbers, p.lines],
  rules: {
    ...p.noForks(p.steps),
    segShort: bothWays(p.atLeast(p.clue)),
    segLong: bothWays(p.atMost(p.clue)),
    segDiff: p.every(p.except(p.clues, p.positive()), markingLines(level), upright),
    numNoLine: p.coveredBy(p.clues, p.visited),
    lnDeadEnd: p.noDeadEnd(p.steps),
    ceNoLine: fillsBoardIfFlagged(),
    lnPlLoop: p.oneLoop(p.steps),
    xNumberRange: p.noZero(p.numbers),
    xNoLoop: p.someLine(p.steps),
  },
});
