import * as p from "../../vocabulary.js";
import { axes, markingLines } from "./arms.js";
import { text } from "./geradeweg.text.js";
import { fillsBoardIfFlagged, noForks } from "./loops.js";

const [level, upright] = axes().map(({ length }) => p.from(1, length));

// pzprjs takes a 0 for a question mark.
const lengths = p.cellsWith(p.numbers, 1, Infinity);
const bothWays = (bound: p.Bound): p.Rule => p.allOf(p.every(lengths, level, bound), p.every(lengths, upright, bound));

export const geradeweg = p.defineGenre({
  id: "geradeweg",
  text,
  layout: [p.flag("f"), p.circledNumbers, p.lines],
  rules: {
    ...noForks(),
    segShort: bothWays(p.atLeast(p.clue)),
    segLong: bothWays(p.atMost(p.clue)),
    segDiff: p.every(p.except(p.clues, lengths), markingLines(level), upright),
    numNoLine: p.coveredBy(p.clues, p.visited),
    lnDeadEnd: p.noDeadEnd(p.steps),
    ceNoLine: fillsBoardIfFlagged(),
    lnPlLoop: p.oneLoop(p.steps),
    xNumberRange: p.noneOf(p.cellsWith(p.numbers, 0)),
    xNoLoop: p.someLine(p.steps),
  },
});
