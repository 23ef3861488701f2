import * as p from "../../vocabulary.js";
import { arrowCells, arrowsStartAt, numbersAndArrows, totalLength } from "./wall-arrows.js";
import { text } from "./walllogic.text.js";

const hidden = p.cellsWith(p.numbers, p.Clue.unknown);

export const walllogic = p.defineGenre({
  id: "walllogic",
  text,
  layout: numbersAndArrows(),
  rules: {
    brNoLine: p.someOf(arrowCells),
    nmConnWallGt: p.everyClue(totalLength, p.atMost),
    nmConnWallLt: p.everyClue(p.from(1, totalLength), p.atLeast),
    // Every number needs an arrow, so nothing satisfies a 0.
    nmConnNoWall: p.allOf(
      p.noneOf(p.cellsWith(p.numbers, 0)),
      p.every(p.cellsWith(p.numbers, 1, Infinity), totalLength, p.atLeast(1)),
    ),
    lbIsolate: arrowsStartAt(p.either(p.numbered, hidden)),
    xLineOnClue: p.noneOf(arrowCells, p.clues),
    xHiddenNoArrow: p.whenAny(hidden, p.every(hidden, totalLength, p.atLeast(1))),
  },
});
