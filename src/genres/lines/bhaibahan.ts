import * as p from "../../vocabulary.js";
import { goingStraight, turning } from "./arms.js";
import { text } from "./bhaibahan.text.js";
import { fillsBoardIfFlagged, passed } from "./loops.js";

const alike = p.either(p.linksWithin(turning), p.linksWithin(goingStraight));
const series = p.regionsOf(passed, p.both(p.steps, alike));

// pzprjs takes a 0 for a bare circle.
const counts = p.both(p.positive(), passed);

export const bhaibahan = p.defineGenre({
  id: "bhaibahan",
  text,
  layout: [p.flag("f"), p.circledNumbers, p.pencilMarks(". + - = %"), p.lines],
  gestures: p.firstGesture(p.drawsLines(), p.pencilsCell()),
  rules: {
    brNoLine: p.someLine(p.steps),
    ...p.noForks(p.steps),
    lnCurveEq: p.noNeighbours(p.both(alike, p.linksWithin(p.clues))),
    bkSizeLt: p.everyClue(p.regionSize(series), p.atLeast, counts),
    bkSizeGt: p.everyClue(p.regionSize(series), p.atMost, counts),
    lnPlLoop: p.oneLoop(p.steps),
    lnIsolate: p.coveredBy(p.clues, p.visited),
    ceNoLine: fillsBoardIfFlagged(),
    lnDeadEnd: p.noDeadEnd(p.steps),
    xNumberRange: p.noZero(p.numbers),
  },
});
