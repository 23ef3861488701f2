import * as p from "../../vocabulary.js";
import { text } from "./crossstitch.text.js";
import { countAhead, runsAlong } from "./runs-ahead.js";
import { cornersVisited, deadEnds, falling, meetingsOf, rising, twoLines } from "./stitch-loops.js";
import { stitchLayout } from "./stitch-marks.js";

const crossings = p.both(falling, rising);
const withoutArrow = (cells: p.Fact<p.Mask>): p.Fact<p.Mask> => p.except(cells, p.filled(p.arrows));

function crossingsSeen(clues: p.Fact<p.Mask>, bound: p.Bound): p.Rule {
  const byAxis = [p.Direction.up, p.Direction.left].map((way) => {
    const pointing = p.both(clues, p.cellsWith(p.arrows, way, p.opposite(way)));
    return p.every(pointing, countAhead(p.arrows, runsAlong(way, p.not(p.clues)), crossings), bound);
  });
  return p.allOf(...byAxis);
}

export const crossstitch = p.defineGenre({
  id: "crossstitch",
  text,
  layout: stitchLayout(),
  rules: {
    lnOnShade: p.noneOf(p.either(falling, rising), p.clues),
    anNoArrow: p.noneOf(withoutArrow(p.cellsWith(p.numbers, 5, Infinity))),
    lnBranch: p.noneOf(meetingsOf(3)),
    lnCross: p.noneOf(meetingsOf(4)),
    cxAdjacent: p.noneAdjacent(crossings),
    nmCircleNe: p.every(withoutArrow(p.numbered), cornersVisited, p.clue),
    nmHatenaNe: p.every(withoutArrow(p.questionMarks), cornersVisited, p.atLeast(1)),
    anNumberNe: crossingsSeen(p.numbered, p.clue),
    anHatenaNe: crossingsSeen(p.questionMarks, p.atLeast(1)),
    lnDeadEnd: p.noneOf(deadEnds),
    lnPlLoop: twoLines(),
  },
});
