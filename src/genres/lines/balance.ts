import * as p from "../../vocabulary.js";
import { arm, markingLines } from "./arms.js";
import { text } from "./balance.text.js";
import { fillsBoardIfFlagged, passed } from "./loops.js";
import { blackNumbers, numberedCircles, whiteNumbers } from "./numbered-circles.js";

const [white, black] = [p.filled(whiteNumbers), p.filled(blackNumbers)];
const circles = p.either(white, black);
const number = p.firstOf(p.clueIn(whiteNumbers), p.clueIn(blackNumbers));

const [up, down, left, right] = p.DIRECTIONS.map(arm);
const firstDrawn = (...arms: p.Measure[]): p.Measure => arms.map((one) => p.from(1, one)).reduce(p.firstOf);
const [oneArm, otherArm] = [markingLines(firstDrawn(up, down, left)), firstDrawn(right, left, down)];
const bothArms = markingLines(p.sum(p.sum(up, down), p.sum(left, right)));

export const balance = p.defineGenre({
  id: "balance",
  text,
  layout: [p.flag("f"), numberedCircles, p.lines],
  rules: {
    ...p.noForks(p.steps),
    segShort: p.every(p.both(circles, passed), bothArms, p.atLeast(number)),
    segLong: p.every(p.both(circles, passed), bothArms, p.atMost(number)),
    segWhiteUneq: p.every(p.both(white, passed), oneArm, otherArm),
    segBlackEq: p.every(p.both(black, passed), oneArm, p.otherThan(otherArm)),
    lnDeadEnd: p.noDeadEnd(p.steps),
    circNoLine: p.coveredBy(circles, p.visited),
    ceNoLine: fillsBoardIfFlagged(),
    lnPlLoop: p.oneLoop(p.steps),
    xNoLoop: p.someLine(p.steps),
  },
});
