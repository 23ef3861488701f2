import * as p from "../../vocabulary.js";
import { arrowCells, arrowsStartAt, numbersAndArrows, totalLength } from "./wall-arrows.js";
import { text } from "./walllogic.text.js";

export const walllogic = p.defineGenre({
  id: "walllogic",
  text,
  layout: numbersAndArrows(),
  rules: {
    brNoLine: p.someOf(arrowCells),
    nmConnWallGt: p.everyClue(totalLength, p.atMost),
    nmConnWallLt: p.everyClue(p.from(1, totalLength), p.atLeast),
    // Every number needs an arrow, so nothing satisfies a 0.
    nmConnNoWall: p.allOf(p.noZero(p.numbers), p.every(p.positive(), totalLength, p.atLeast(1))),
    lbIsolate: arrowsStartAt(p.either(p.numbered, p.questionMarks)),
    xLineOnClue: p.noneOf(arrowCells, p.clues),
    xHiddenNoArrow: p.whenAny(p.questionMarks, p.every(p.questionMarks, totalLength, p.atLeast(1))),
  },
});
