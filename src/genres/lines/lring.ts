import * as p from "../../vocabulary.js";
import { axes, markingLines, turning } from "./arms.js";
import { fillsBoardIfFlagged, passed } from "./loops.js";
import { text } from "./lring.text.js";
import { UNKNOWN, circledArrows as arrows } from "./unknown-arrows.js";

const [level, upright] = axes().map(({ length }) => markingLines(length));
const { up, down, left, right } = p.Direction;
const turningOn = (first: number, last: number): p.Fact<p.Mask> => p.both(p.cellsWith(arrows, first, last), turning);
const oneOff = (other: p.Measure): p.Bound => ({ min: p.sum(other, -1), max: p.sum(other, 1), not: other });

export const lring = p.defineGenre({
  id: "lring",
  text,
  layout: [p.flag("f"), arrows, p.lines],
  rules: {
    ...p.noForks(p.steps),
    arNoLine: p.coveredBy(p.filled(arrows), turning),
    arLengthNe: p.allOf(
      p.coveredBy(turningOn(up, right), p.pointingAlong(p.steps, arrows)),
      p.every(turningOn(up, down), upright, p.sum(level, 1)),
      p.every(turningOn(left, right), level, p.sum(upright, 1)),
    ),
    arHatenaNe: p.every(p.both(p.cellsWith(arrows, UNKNOWN), passed), p.uncounted(level), oneOff(upright)),
    lnDeadEnd: p.noDeadEnd(p.steps),
    lnPlLoop: p.oneLoop(p.steps),
    ceNoLine: fillsBoardIfFlagged(),
    xNoLoop: p.someLine(p.steps),
  },
});
