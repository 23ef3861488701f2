import * as p from "../../vocabulary.js";
import { turning } from "./arms.js";
import { fillsBoardIfFlagged, passed } from "./loops.js";
import { text } from "./turnaround.text.js";

const betweenPassed = p.both(passed, p.withNeighbours(passed, 2, 4, p.steps));
const besideTurns = (least: number): p.Fact<p.Mask> => p.withNeighbours(turning, least, 4, p.steps);
const turnsNearby = p.howMany(turning, besideTurns(1), besideTurns(2));

export const turnaround = p.defineGenre({
  id: "turnaround",
  text,
  layout: [p.flag("f"), p.numbers, p.lines],
  rules: {
    ...p.noForks(p.steps),
    anTurn: p.every(p.both(p.numbered, betweenPassed), turnsNearby, p.clue),
    numNoLine: p.coveredBy(p.clues, p.visited),
    lnDeadEnd: p.noDeadEnd(p.steps),
    ceNoLine: fillsBoardIfFlagged(),
    lnPlLoop: p.oneLoop(p.steps),
    xNoLoop: p.someLine(p.steps),
  },
});
