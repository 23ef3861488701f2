import * as p from "../../vocabulary.js";
import { noFourWalls } from "./rectangles.js";
import { text } from "./squarejam.text.js";

const areas = p.areas();

export const squarejam = p.defineGenre({
  id: "squarejam",
  text,
  layout: [p.numbers, p.borders],
  rules: {
    bdCross: noFourWalls,
    bkNotSquare: p.allSquares(areas),
    bkSideNe: p.allOf(
      p.everyClue(p.ofRegion(areas, p.greater(p.width, p.height)), p.atMost, p.positive()),
      p.everyClue(p.ofRegion(areas, p.thickness), p.atLeast, p.positive()),
    ),
    bdDeadEnd: p.noDanglingWall(),
    xNumberRange: p.noZero(p.numbers),
  },
});
