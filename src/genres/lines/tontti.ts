import * as p from "../../vocabulary.js";
import { shaped } from "./cell-shapes.js";
import { frameSteps, linePlane, linesThroughFrame } from "./frame-lines.js";
import { clueCount, emptyCellsOfPlot, plots } from "./plots.js";
import { text } from "./tontti.text.js";

const lines = linesThroughFrame(
  p.firstGesture(p.drawsLines({ plane: linePlane, barred: p.besideAny(p.clues) }), p.pencilsCell()),
);

const alike = [p.Exits.straight, p.Exits.turn, p.Exits.three]
  .map((exits) => p.linksWithin(shaped(frameSteps, exits)))
  .reduce((some, next) => p.either(some, next));

export const tontti = p.defineGenre({
  id: "tontti",
  text,
  layout: [p.numbers, lines, p.pencilMarks()],
  rules: {
    lnCross: p.noCrossing(frameSteps),
    lnOverlap: p.noneOf(p.endsOf(frameSteps), p.inSurround(p.clues)),
    bkNoNum: p.every(plots, clueCount, p.atLeast(1)),
    bkSizeNe: p.every(p.positive(), emptyCellsOfPlot(), p.clue),
    lnAdjacent: p.noNeighbours(p.both(frameSteps, alike)),
    bkNumGe2: p.every(plots, clueCount, p.atMost(1)),
    lnDeadEnd: p.noDeadEnd(frameSteps, p.inSurround(p.allCells)),
    xNumberRange: p.noZero(p.numbers),
  },
});
